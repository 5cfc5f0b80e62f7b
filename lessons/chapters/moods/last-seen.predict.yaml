format: 1
question: You run along the arrow. Where will the spider think that you are?
hint: Follow the arrow. At which letter can the spider see you for the last time?
why: The yellow square stays where it last saw you. It cannot know where you went behind the wall.
vary:
  side: [-1, 1]
  up: [-1, 1]
  row: =4.5 - up
  way: =4.5 - up * 2
  # The wall runs from `begins` to the end of the hero's way, in cells from the middle.
  begins: [-2, 0, 2]
  x: =7.5 + side * begins
  pace: =side * (6 - begins) / 8
scene:
  map: |
    ###############
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    ###############
  rules: {think_spread: 0}
  hero: {at: [=7.5 - side * 5.8, =way]}
  monsters:
    - kind: spider
      at: [7.5, =4.5 + up * 3]
      facing: =-90 * up
      set: {aggro: 12, give_up: 12, view_angle: 200, alert_time: 60, think: 0.1}
  page: {show: [label]}
cases:
  - vary: {begins: -2}
  - vary: {begins: 0}
  - vary: {begins: 2}
  - before: [water: [=x, =row], water: [=x + side, =row], water: [=x + 2 * side, =row], wait: 0.5]
    why: Water does not hide you. It saw you all the way, so the yellow square came along.
before:
  - wall: [=x + 0 * pace, =row]
  - wall: [=x + 1 * pace, =row]
  - wall: [=x + 2 * pace, =row]
  - wall: [=x + 3 * pace, =row]
  - wall: [=x + 4 * pace, =row]
  - wall: [=x + 5 * pace, =row]
  - wall: [=x + 6 * pace, =row]
  - wall: [=x + 7 * pace, =row]
  - wall: [=x + 8 * pace, =row]
then:
  - run_to: [=7.5 + side * 5.6, =way]
  - wait: 0.5
places:
  - [=7.5 - side * 3.6, =way]
  - [=7.5 - side * 0.7, =way]
  - [=7.5 + side * 1.7, =way]
  - [=7.5 + side * 5, =way]
spot: last_seen
reveal: [last_seen, sight_line]
