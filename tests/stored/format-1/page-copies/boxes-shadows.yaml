format: 1
toy:
  kind: two-boxes
  set: {a_x0: 1, a_y0: 1, a_x1: 5, a_y1: 3, b_x0: 8, b_y0: 4, b_x1: 11, b_y1: 7}
page:
  title: boxes/shadows
  age: 10
  text: Each box casts one shadow on the **x axis** and one on the **y axis**. The boxes overlap only if their shadows meet
    on both axes.
  more: "A shadow is a stretch of the number line, an **interval**. A's shadow on the x axis runs from A.x0 to A.x1. Two intervals
    meet unless one ends before the other begins. That takes two tests for each axis, and four in all.\nA game in 3D adds
    a z axis. Then there are three shadows and six tests."
  teacher:
    aim: A question about areas splits into two questions about number lines, joined by “and”.
    question: The shadows meet on the x axis, but the boxes are apart. Where can A be?
    mistake: “If the shadows meet, the boxes touch.”
    answer: Above or below B. If only the y shadows meet, A is beside B. One gap on one axis is enough to keep the boxes apart.
  view: box-shadows
  instruments: [shadow-tests]
challenge:
  text: Let the shadows meet on one axis only. Then on both.
  goals:
  - {label: Only on x, when: [overlap_x, not overlap_y], hold: 1}
  - {label: Only on y, when: [overlap_y, not overlap_x], hold: 1}
  - {label: On both, when: overlap, hold: 1}
solution:
- {wait: 0.4}
- set: {a_x0: 6, a_x1: 10}
- {wait: 1.4}
- set: {a_x0: 2, a_x1: 6}
- set: {a_y0: 3, a_y1: 5}
- {wait: 1.4}
- set: {a_x0: 10, a_x1: 14}
- {wait: 1.4}
map: |
  ###############
  #.............#
  #.............#
  #.............#
  #.............#
  #...##........#
  #...##...~~...#
  #........~~...#
  ###############
