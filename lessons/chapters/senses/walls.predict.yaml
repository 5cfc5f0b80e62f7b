format: 1
question: This spider looks all round. Where are you hidden from it?
hint: Think of a straight line from the spider to each letter. What lies on that line?
why: Only a wall between you and the spider cuts its line of sight. It sees across water.
vary:
  x: {from: 6.5, to: 8.5}
  a: [0, 90, 180, 270]
  turn: [90, -90]
  b: =a + turn
  c: =a + 2 * turn
  d: =a + 3 * turn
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
    #.............#
    #.............#
    ###############
  monsters:
    - {kind: spider, at: [=x, 5.5], facing: =d, set: {aggro: 4.5, give_up: 4.5, alert_time: 9, view_angle: 360, short_rest: 600, long_rest: 600}}
  page: {show: []}
before:
  - wall: [=x + 2 * cos(a), =5.5 + 2 * sin(a)]
  - water: [=x + 2 * cos(b), =5.5 + 2 * sin(b)]
  - water: [=x + 2 * cos(b) + sin(b), =5.5 + 2 * sin(b) - cos(b)]
  - wall: [=x + 4 * cos(c), =5.5 + 4 * sin(c)]
  - wall: [=x + 3 * cos(d) + sin(d), =5.5 + 3 * sin(d) - cos(d)]
places:
  - [=x + 3 * cos(a), =5.5 + 3 * sin(a)]
  - [=x + 3 * cos(b), =5.5 + 3 * sin(b)]
  - [=x + 3 * cos(c), =5.5 + 3 * sin(c)]
  - [=x + 3 * cos(d), =5.5 + 3 * sin(d)]
then: [wait: 0.6]
goal: alarms == 0
linger: 0.3
reveal: [label, cone, sight_line]
