format: 1
question: A moves until its top left corner is at x = {x}, y = {y}. Where do the shadows meet then?
hint: Take one axis at a time. From where to where will A's shadow run, and where is B's?
why: >-
  On x, A runs from {a_x0} to {a_x1} and B from {b_x0} to {b_x1}. On y, A runs from {a_y0} to {a_y1}
  and B from {b_y0} to {b_y1}.
vary:
  bx: {from: 6, to: 8}
  by: {from: 4, to: 5}
  # Shadows that only just touch are left out.
  x: {from: 1, to: 11, blur: 0.6}
  y: {from: 1, to: 5, blur: 0.6}
scene:
  toy:
    kind: two-boxes
    set: {a_x0: 0, a_y0: 0, a_x1: 2, a_y1: 2, b_x0: =bx, b_y0: =by, b_x1: =bx + 3, b_y1: =by + 3}
  page: {view: box-shadows}
then:
  - set: {a_x0: =x, a_x1: =x + 2, a_y0: =y, a_y1: =y + 2}
linger: 0.4
choices:
  - {label: Only on x, when: [overlap_x, not overlap_y]}
  - {label: Only on y, when: [overlap_y, not overlap_x]}
  - {label: On both, when: overlap}
  - {label: On neither, when: [not overlap_x, not overlap_y]}
