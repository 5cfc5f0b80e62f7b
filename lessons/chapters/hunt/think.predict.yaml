format: 1
question: The spider has just had a thought. After how many seconds does it notice you?
facts:
  - "It thinks every **{think} s**"
  - "You reach its cone after **{enter} s**, and stay"
hint: Count off its thoughts. Which is the first one after you have reached the cone?
why: >-
  It looks only when it thinks, every {think} s. Whatever happens in between has to wait for the
  next thought.
vary:
  pause: [2, 3, 4, 5, 7]
  enter: {from: 3, to: 13, blur: 0.5}
  side: [-1, 1]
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
  rules: {think_spread: 0, glimpse_time: 60, hero_speed: 8}
  hero: {at: [=7.5 + side * 2.5, 4.5]}
  monsters:
    - {kind: spider, at: [=7.5 - side * 2, 4.5], facing: =90 - side * 90, set: {think: =pause, short_rest: 600, long_rest: 600}}
  page: {show: [cone, thoughts, label]}
then: [wait: =enter - 0.2, run_to: [7.5, 4.5], until: in alert]
stop: in alert
linger: 0.3
number: {of: seconds, from: 1, to: 16}
