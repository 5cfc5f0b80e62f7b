format: 1
question: You have just come in, and stay right by the spider. After how many seconds are you hurt?
facts: ["Peace: **{peace} s**", "Wind-up: **{wind_up} s**"]
hint: Touching does not hurt. When may the spider begin to wind up, and how long does that take?
why: >-
  Touching does nothing. It may wind up only after {peace} s of peace, and that takes {wind_up} s
  more.
vary:
  calm: {from: 2, to: 5}
  long: {from: 1, to: 3}
  side: [-1, 1]
scene:
  look: cellar
  map: |
    ###########
    #.........#
    #.........#
    #.........#
    #.........#
    #.........#
    ###########
  rules: {peace: =calm}
  hero: {at: [=5.5 + side * 0.35, 3.5]}
  monsters:
    - {kind: spider, at: [=5.5 - side * 0.35, 3.5], facing: =90 - side * 90, set: {wind_up: =long, chase_speed: 0}}
  page: {show: [health, peace], instruments: [attack_clock]}
then: [until: hero_hurt]
linger: 0.3
number: {of: seconds, from: 1, to: 10}
