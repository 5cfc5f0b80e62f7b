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
numbers: {slow: 2}
page:
  title: hunt/think
  age: 10
  text: A spider looks for you only when its clock is full. Make its **think time** longer, and dash past between two thoughts!
  more: "Legs move in every **frame**, but a decision is work, so it comes less often. That also gives you a fair moment to
    react.\nIf all monsters think at the same moment, the computer gets all the work at once, and the game can stutter. So
    each one keeps its own time. Flip the switch, and watch the dots line up."
  teacher:
    aim: A program checks its inputs at intervals, and misses whatever happens in between.
    question: How long are you inside a cone? How long must the think time be, at least?
    mistake: “If I am inside the cone, it has seen me.”
    answer: Longer than your dash through the cone. Set it to {slow} s, wait until the next spider's clock flashes, and run.
      Close to the water, the cones are narrowest.
  drag: run
  show: [cone, thoughts]
  instruments: [controls, thoughts]
  controls: [think, {knob: think_spread, switch: true}]
challenge:
  text: Dash through all three cones, unnoticed.
  goals:
  - {label: Reach the door, when: at_door}
  lost:
    when: alarms > 0
    text: It thought while you were in its cone. Slow it down, and run just after a thought!
solution:
- set: {think: slow, think_spread: 0}
- {wait: 2.5}
- {until: next_thought > 1.95}
- {run_to: [6.5, 6.5]}
- {until: next_thought > 1.95}
- {run_to: [11.5, 6.5]}
- {until: next_thought > 1.95}
- {run_to: [16.5, 6.5]}
- {wait: 0.5}
