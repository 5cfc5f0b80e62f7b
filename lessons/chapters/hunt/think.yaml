format: 1
map: |
  ##################
  ##################
  ###..###..###..###
  ###..###..###..###
  ###..###..###..###
  ###~~###~~###~~###
  #................#
  #................#
  #................#
  ##################
  ##################
hero: {at: [1.5, 6.6]}
monsters:
  - {kind: spider, at: [4, 3], facing: 90, set: {aggro: 6.5, short_rest: 600, long_rest: 600}}
  - {kind: spider, at: [9, 3], facing: 90, set: {aggro: 6.5, short_rest: 600, long_rest: 600}}
  - {kind: spider, at: [14, 3], facing: 90, set: {aggro: 6.5, short_rest: 600, long_rest: 600}}
things:
  - {kind: door, at: [16.5, 6.5]}
# At the slowest, one cone or another thinks while a hero runs straight through.
rules: {think_spread: 0, hero_speed: 2.5}
numbers: {slow: 3}
page:
  title: Slow thinkers
  age: 10
  text: >-
    A spider looks for you only when its clock is full. Make its **think time** longer. Run just
    after a thought, and wait between the cones!
  more: >-
    Legs move in every **frame**, but a decision is work, so it comes less often. That also gives
    you a fair moment to react.

    These three think at the same moment. So the computer gets all the work at once, and a big game
    could stutter. That is why each monster usually keeps its own time. Flip the switch, and watch
    the dots drift apart.
  teacher:
    aim: A program checks its inputs at intervals, and misses whatever happens in between.
    question: How long are you inside a cone? How long must the think time be, at least?
    mistake: “If I am inside the cone, it has seen me.”
    answer: >-
      Longer than your dash through the cone. Set it to {slow} s, wait until the next spider's clock
      flashes, and run. Close to the water, the cones are narrowest.
  drag: run
  show: [cone, thoughts]
  instruments: [controls, thoughts]
  controls: [{knob: think, to: 3}, {knob: think_spread, switch: true}]
challenge:
  text: Dash through all three cones, unnoticed.
  goals:
    - {label: Reach the door, when: at_door}
  hints:
    - Slide the think time all the way up, and watch the clocks above the spiders.
    - Stay close to the water. When the clocks flash, run through one cone, and wait again.
  wrong_ways:
    - when: [alarms > 0, think < 2]
      then: end
      say: It thinks too often for you to slip past. Make its think time much longer!
      steps: [run_to: [16.5, 6.5]]
    - when: alarms > 0
      then: end
      say: It thought while you were in its cone. Wait for each flash, and then run!
      steps: [set: {think: slow}, run_to: [16.5, 6.5]]
solution:
  - set: {think: slow}
  - run_to: [2, 6.5]
  - until: next_thought > 2.95
  - run_to: [6.5, 6.5]
  - until: next_thought > 2.95
  - run_to: [11.5, 6.5]
  - until: next_thought > 2.95
  - run_to: [16.5, 6.5]
  - wait: 0.5
