format: 1
hint: It only matters where you are at the very end of the wind-up.
facts: ["The wind-up lasts **{wind_up} s**"]
vary:
  way: {from: 0, to: 315, step: 45}
  long: [2, 3, 4]
  later: {from: 1, to: 5, blur: 0.6}
  in_x: =7.5 + 1.2 * cos(way)
  in_y: =5.5 + 1.2 * sin(way)
  out_x: =7.5 + 3.2 * cos(way)
  out_y: =5.5 + 3.2 * sin(way)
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
  rules: {peace: 0, hero_speed: 8}
  hero: {at: [=in_x, =in_y]}
  monsters:
    - {kind: spider, at: [7.5, 5.5], facing: =way, set: {reach: 1.8, wind_up: =long, chase_speed: 0}}
  page: {show: [label, health], instruments: [attack_clock]}
before: [until: in attack, wait: 0.05]
cases:
  - question: The floor has just turned red. You run out after {later} s. Does the bite hit?
    then: [wait: =later, run_to: [=out_x, =out_y], wait: 4]
  - question: >-
      The floor has just turned red. You run out, but are back after {later} s. Does the bite hit?
    then: [run_to: [=out_x, =out_y], wait: =later - 0.4, run_to: [=in_x, =in_y], wait: 4]
stop: not ready
linger: 0.3
choices:
  - label: It hits
    when: hero_hurt
    why: The bite is tested at the end of the wind-up, and then you were on the red floor.
  - label: It misses
    when: not hero_hurt
    why: The bite is tested at the end of the wind-up, and then you were outside.
