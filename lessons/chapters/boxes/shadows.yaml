format: 1
toy:
  kind: two-boxes
  set: {a_x0: 1, a_y0: 1, a_x1: 5, a_y1: 3, b_x0: 8, b_y0: 4, b_x1: 11, b_y1: 7, b_hides: 1}
page:
  title: Two shadows
  age: 10
  text: >-
    Each box casts a shadow on the **x axis** and on the **y axis**. Boxes overlap only if their
    shadows meet on both. Box B is hiding. Can you find it by its shadows?
  more: >-
    A shadow is a stretch of the number line, an **interval**. A's shadow on the x axis runs from
    A.x0 to A.x1. Two intervals meet unless one ends before the other begins. That takes two tests
    for each axis, and four in all.

    A game in 3D adds a z axis. Then there are three shadows and six tests.
  teacher:
    aim: A question about areas splits into two questions about number lines, joined by “and”.
    question: The shadows meet on the x axis, but the boxes are apart. Where can A be?
    mistake: “If the shadows meet, the boxes touch.”
    answer: >-
      Above or below B. If only the y shadows meet, A is beside B. One gap on one axis is enough to
      keep the boxes apart. To find B, move A and pull its corner until both pairs of shadows match.
  view: box-shadows
  instruments: [shadow-tests]
challenge:
  text: Let the shadows meet on one axis. Then lay A exactly on B.
  goals:
    - {label: Only on x, when: [overlap_x, not overlap_y], hold: 1}
    - {label: Only on y, when: [overlap_y, not overlap_x], hold: 1}
    - {label: B found, when: not b_hides}
  hints:
    - The orange shadows show where B begins and ends.
    - Move A until its shadows begin where B's do. Then pull its corner.
  wrong_ways:
    - when: [b_hides, overlap]
      hold: 5
      say: That is a piece of B! Move A and pull its corner until the shadows match.
      steps:
        - drag: {widget: box 0, x: {a_x0: 7}}
        - wait: 1.2
        - drag: {widget: box 0, x: {a_x0: 1}, y: {a_y0: 5}}
        - wait: 1.2
        - drag: {widget: box 0, x: {a_x0: 8}, y: {a_y0: 4}}
        - wait: 6
    - when: [b_hides, overlap_x, not overlap_y]
      hold: 6
      say: One axis is not enough to find B. Look at the y shadows too.
      steps: [drag: {widget: box 0, x: {a_x0: 8}}, wait: 7]
solution:
  - wait: 0.4
  - set: {a_x0: 6, a_x1: 10}
  - wait: 1.4
  - set: {a_x0: 2, a_x1: 6}
  - set: {a_y0: 4, a_y1: 6}
  - wait: 1.4
  - set: {a_x0: 8, a_x1: 12}
  - wait: 0.6
  - set: {a_x1: 11, a_y1: 7}
  - wait: 1
plan:
  - drag: {widget: box 0, x: {a_x0: 7}}
  - wait: 1.2
  - drag: {widget: box 0, x: {a_x0: 2}, y: {a_y0: 4}}
  - wait: 1.2
  - drag: {widget: box 0, x: {a_x0: 8}, y: {a_y0: 4}}
  - drag: {widget: corner 0, x: {a_x1: 11}, y: {a_y1: 7}}
