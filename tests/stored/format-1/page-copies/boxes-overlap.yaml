format: 1
toy:
  kind: two-boxes
  set: {a_x0: 8, a_y0: 2, a_x1: 12, a_y1: 4, b_x0: 6, b_y0: 3, b_x1: 9, b_y1: 5}
page:
  title: boxes/overlap
  age: 8
  text: A game puts a **bounding box** round each thing. Four tests look for a gap between two boxes. If all four say no,
    the boxes **overlap**. Drag the boxes, and pull their corners!
  more: "A box is four numbers: its top left corner (x0, y0) and its bottom right corner (x1, y1). On a screen, y counts downwards.
    Such a box never tilts, so it is called an **axis-aligned bounding box (AABB)**.\noverlap = not (A.x0 > B.x1 or A.x1 <
    B.x0 or A.y0 > B.y1 or A.y1 < B.y0)\nEdges that just touch count, because 6 > 6 is false. Swap A and B, and the answer
    stays the same."
  teacher:
    aim: Four comparisons, joined by “or” and “not”, decide whether two boxes overlap.
    question: How many of the four tests can say yes at the same time?
    mistake: “Boxes overlap only if a corner of one is inside the other.” Lay them out as a cross.
    answer: 'Two at most: one for left or right, and one for above or below. A fits inside B once you pull a corner to make
      A smaller or B bigger.'
  view: box-overlap
  instruments: [box-tests]
challenge:
  text: Drag A all round B. Let them touch. Then fit A into B.
  goals:
  - {label: Right, when: a_is_right, hold: 0.3}
  - {label: Left, when: a_is_left, hold: 0.3}
  - {label: Below, when: a_is_below, hold: 0.3}
  - {label: Above, when: a_is_above, hold: 0.3}
  - {label: Touching, when: gap == 0, hold: 1}
  - {label: A in B, when: [a_x0 >= b_x0, a_y0 >= b_y0, a_x1 <= b_x1, a_y1 <= b_y1], hold: 1}
solution:
- {wait: 0.4}
- set: {a_x0: 1, a_x1: 5}
- {wait: 0.7}
- set: {a_x0: 5, a_x1: 9, a_y0: 0, a_y1: 2}
- {wait: 0.7}
- set: {a_x0: 10, a_x1: 14, a_y0: 3, a_y1: 5}
- {wait: 0.7}
- set: {a_x0: 6, a_x1: 10, a_y0: 6, a_y1: 8}
- {wait: 0.7}
- set: {a_y0: 5, a_y1: 7}
- {wait: 1.3}
- set: {b_x1: 12, b_y1: 8}
- {wait: 1.3}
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
