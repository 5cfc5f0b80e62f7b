format: 1
question: You pop up at one of the letters. Where does the guardian leave its post?
hint: A guardian does not care about seeing you. What is it guarding?
why: >-
  Seeing you is not enough. It charges only if you are in the gold ring round its gate, even behind
  a wall.
vary:
  side: [-1, 1]
  up: [-1, 1]
  flip: [-1, 1]
  species: [octonaut, stunder, snake, fire-cat]
  inside: [20, 60, 120, 160, 200, 240, 300, 340]
scene:
  look: shadow
  map: |
    #################
    #.......#.......#
    #.......#.......#
    #.......#.......#
    #.......#.......#
    #.......G.......#
    #.......#.......#
    #.......#.......#
    #.......#.......#
    #.......#.......#
    #################
  monsters:
    - {kind: =species, at: [=8.5 + side * 3.8, =5.5 + up * 1.5], facing: =90 - side * 90, guardian: descent}
  page: {show: [label]}
places:
  - [=8.5 + 2.2 * cos(inside), =5.5 + 2.2 * sin(inside)]
  - [=8.5 + side * 5.8, =5.5 + up * 1.5]
  - [=8.5 + side * 4.5, =5.5 - up * 0.6]
  - [=8.5 - side * 1.3, =5.5 + flip * 3.6]
then: [wait: 0.7]
goal: in hunting
linger: 0.3
