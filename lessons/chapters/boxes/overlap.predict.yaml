format: 1
hint: Count the squares between the boxes. Is that more than the move, just as many, or fewer?
vary:
  apart: {from: 2, to: 4}
  move: {from: 2, to: 5}
  slip: {from: -1, to: 1}
  dx: 0
  dy: 0
cases:
  - question: Box A slides {move} squares to the right. What do the boxes do then?
    vary: {dx: =move, bx: 8, by: 3, ax: =bx - 3 - apart, ay: =by + slip}
  - question: Box A slides {move} squares to the left. What do the boxes do then?
    vary: {dx: =-move, bx: 3, by: 3, ax: =bx + 3 + apart, ay: =by + slip}
  - question: Box A slides {move} squares down. What do the boxes do then?
    vary: {apart: [2, 3], move: [2, 3, 4], dy: =move, bx: 6, by: 5, ax: =bx + 2 * slip, ay: =by - 2 - apart}
scene:
  toy:
    kind: two-boxes
    set: {a_x0: =ax, a_y0: =ay, a_x1: =ax + 3, a_y1: =ay + 2, b_x0: =bx, b_y0: =by, b_x1: =bx + 3, b_y1: =by + 2}
  page: {view: box-overlap}
then:
  - set: {a_x0: =ax + dx, a_x1: =ax + dx + 3, a_y0: =ay + dy, a_y1: =ay + dy + 2}
linger: 0.4
choices:
  - label: A gap is left
    when: gap > 0
    why: The gap was {apart} squares, and A slid only {move}. One test still finds a gap.
  - label: They just touch
    when: gap == 0
    why: >-
      The gap was {apart} squares, and A slid just as far. No test finds a gap, so a game counts
      that as a bump.
  - label: A goes into B
    when: gap < 0
    why: The gap was only {apart} squares, and A slid {move}. No test finds a gap any more.
