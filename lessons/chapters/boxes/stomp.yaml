format: 1
toy:
  kind: stomp
  set: {feet_x: 30, target_x: 30}
numbers: {attacking: 2} # the last phase
page:
  title: Boing or ouch?
  age: 8
  text: >-
    This cactus has two **zones**. Land on its soft blossom, and you bounce. Touch its prickles:
    ouch! When it attacks, its prickly box grows.
  more: >-
    Both zones use the same four tests. Only the rule that follows is different. The soft zone
    counts only while you are falling. If you touch both, the prickly zone wins.

    The cactus takes turns: one attack goes sideways, and the next goes up. After a bounce it always
    goes up. Each attack has its own box, and a dashed line warns you of it.
  teacher:
    aim: One figure can have several boxes with different rules, and they can change over time.
    question: Why is the soft zone a little wider than the prickly one?
    mistake: “The top is always safe.”
    answer: >-
      So that a landing on the very edge still counts as a bounce. Wait until the prickles have gone
      back in, and then jump at once. For the close call, stand just outside the dashed box during an attack. Each touch stops the picture for a moment, to show the tests.
  view: stomp
  instruments: [stomp-tests]
challenge:
  text: Bounce three times. Also stand just outside one attack.
  goals:
    - {label: First bounce, when: bounces >= 1}
    - {label: Three in a row, when: bounces >= 3}
    - {label: Close call, when: close_calls >= 1}
  hints:
    - The dashed line shows how far the prickles will reach.
    - Jump while the cactus is calm. For a close call, wait right by the dashed line.
  wrong_ways:
    - when: [dizzy > 0, phase < attacking, frozen > 0]
      say: From the side you touch the prickles. Land on top! Your bounces start from 0.
      steps: [tap: {widget: meadow, at: [0.5, 0.97]}, wait: 2]
    - when: [dizzy > 0, phase == attacking, frozen > 0]
      say: Its box grew, and you were inside. Watch the dashed line! Your bounces start from 0.
      steps: [drag: {widget: meadow, at: [0.2, 0.97], to: [0.33, 0.97]}, wait: 9]
    - when: [bounces >= 3, close_calls == 0, frozen > 0]
      say: Well bounced! Now stand just outside the dashed line while it attacks.
      steps:
        - repeat: {until: bounces >= 5, steps: [until: [cactus_is_calm, phase_ticks < 20], tap: jump, wait: 1.5]}
solution:
  - set: {target_x: 42}
  - until: close_calls >= 1
  - set: {jump: 1, target_x: 84}
  - until: bounces >= 1
  - until: cactus_is_calm
  - set: {jump: 1, target_x: 84}
  - until: bounces >= 2
  - until: cactus_is_calm
  - set: {jump: 1, target_x: 84}
  - until: bounces >= 3
  - wait: 1
plan:
  - pointer:
      - repeat: {until: feet_x > 35, steps: [tap: right, wait: 0.3]}
  - keys: [hold: {key: right, until: feet_x > 35}]
  - until: close_calls >= 1
  - repeat: {until: bounces >= 3, steps: [until: [cactus_is_calm, phase_ticks < 20], tap: jump, wait: 1.5]}
