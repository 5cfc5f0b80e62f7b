format: 1
hint: Which zone does your box touch? A dashed line shows where the prickly box is about to grow.
vary:
  side: [-1, 1]
  far: [46, 50, 54]
  moment: [0.3, 0.6]
scene:
  toy: {kind: stomp, set: {feet_x: =84 + side * far, target_x: =84 + side * far}}
  page: {view: stomp}
before: [wait: =moment]
cases:
  - question: You jump onto the cactus right now. What happens?
    why: The cactus is calm, so you come down on its soft zone.
    only: bounces > 0
    then: [set: {jump: 1, target_x: 84}, wait: 1.2]
  - question: You jump onto the cactus right now. What happens?
    why: "The dashed line warned you: the prickly box grew upwards, right over the soft zone."
    only: dizzy > 0
    # Its second attack goes upwards.
    vary: {moment: [7.55, 7.6]}
    then: [set: {jump: 1, target_x: 84}, wait: 1.2]
  - question: You walk up to the cactus and do not jump. What happens?
    why: From the side you touch the prickly zone. The soft one counts only while you fall.
    only: dizzy > 0
    then: [set: {target_x: 84}, wait: 1.2]
  - question: You stay where you are, and the cactus attacks. What happens?
    why: >-
      The prickly box grows as far as the dashed line. It hurts only if your box reaches in there.
    vary: {far: [24, 28, 44, 48, 52], moment: [3.1, 7.8]}
    then: [wait: 1.3]
stop: frozen > 0
choices:
  - {label: Boing!, when: bounces > 0}
  - {label: Ouch!, when: dizzy > 0}
  - {label: Nothing, when: [bounces == 0, dizzy == 0]}
