format: 1
question: The pencil makes a quarter turn round its middle. What says “hit” then?
hint: >-
  Picture the pencil after its turn, and the upright box round it. Is the balloon in an empty
  corner?
vary:
  start: [45, 135]
  way: [45, 135, 225, 315]
  far: [34, 38, 62, 66]
  off_x: {from: 0, to: 0, blur: 4}
scene:
  toy:
    kind: hull
    set:
      {pencil_x: 84, pencil_y: 52, turn: =start, balloon_x: =84 + far * cos(way) * 1.15 + off_x,
       balloon_y: =52 + 34 * sin(way)}
  page: {view: hull}
then: [set: {turn: =start + 90}]
linger: 0.4
choices:
  - label: Neither
    when: not boxes_hit
    why: There is a gap between the boxes. Each outline lies inside its box, so they miss too.
  - label: Only the boxes
    when: [boxes_hit, not outlines_hit]
    why: >-
      The balloon is in a corner of the box that holds only air. A straight gap runs between the
      outlines.
  - label: Boxes and outlines
    when: outlines_hit
    why: The pencil really touches the balloon. No straight gap fits between them.
