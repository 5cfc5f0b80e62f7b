format: 1
question: You run straight to one of the letters. On which way does no spider notice you?
hint: Follow each way with your finger. The whole way must keep out of the cones, not just its end.
why: All the other ways lead through a sight cone. One moment in there is enough.
# How far each spider is turned away from the way beside it.
vary:
  a: [-20, 0, 20, 150, 180]
  b: [-20, 0, 20, 150, 180]
  c: [-20, 0, 20, 150, 180]
  d: [-20, 0, 20, 150, 180]
scene:
  map: |
    #################
    #...............#
    #...............#
    #...............#
    #...............#
    #...............#
    #...............#
    #...............#
    #...............#
    #...............#
    #...............#
    #...............#
    #################
  rules: {side_sight: 0.2, glimpse_time: 60, hero_speed: 3}
  hero: {at: [8.5, 6.5]}
  monsters:
    - {kind: guard, at: [11.7, 3], facing: =90 + a}
    - {kind: guard, at: [11.7, 10], facing: =-90 - b}
    - {kind: guard, at: [5.3, 3], facing: =90 - c}
    - {kind: guard, at: [5.3, 10], facing: =-90 + d}
  kinds:
    guard:
      based_on: spider
      label: Spider
      profile: {aggro: 2.8, give_up: 2.8, hearing: 0, call_range: 0, view_angle: 100, short_rest: 600, long_rest: 600}
  page: {show: [cone]}
places: [[15, 3.3], [15, 9.7], [2, 3.3], [2, 9.7]]
then: [wait: 2.5]
stop: alarms > 0
goal: alarms == 0
linger: 0.3
reveal: [label]
