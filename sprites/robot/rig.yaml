# The format is described in src/content/formats/rig.h.
view: top
cells: 1.6
stride: 0.7

skin: ["#ffa63d", "#e07a24", "#ffd391"]
eyes: ["#22a9d6"]
whole:
  gait: {turn: 1.5}
  wind_up: {ahead: -13, grow: 0.08}
  strike: {ahead: 28}
  startle: {grow: 0.18}

parts:
  - {part: wheels}
  - {part: treads, gait: {move: [3, 0]}, wind_up: {move: [-3, 0]}}
  - part: gripper-left
    on: head
    pivot: [24, -18]
    breath: {turn: 3}
    wind_up: {turn: -42, grow: 0.2}
    strike: {turn: 34, grow: 0.2}
    startle: {turn: -25}
  - part: gripper-right
    on: head
    pivot: [24, 18]
    breath: {turn: -3}
    wind_up: {turn: 42, grow: 0.2}
    strike: {turn: -34, grow: 0.2}
    startle: {turn: 25}
  - {part: chassis}
  - {part: shell-left, pivot: [2, 0], breath: {turn: 1}, wind_up: {turn: 20}, startle: {turn: 14}}
  - part: shell-right
    pivot: [2, 0]
    breath: {turn: -1}
    wind_up: {turn: -20}
    startle: {turn: -14}
  - part: antenna-left
    on: head
    pivot: [12, -20]
    gait: {turn: 9}
    breath: {turn: 5}
    wind_up: {turn: -34}
    startle: {turn: -24}
  - part: antenna-right
    on: head
    pivot: [12, 20]
    gait: {turn: -9}
    breath: {turn: -5}
    wind_up: {turn: 34}
    startle: {turn: 24}
  - {part: head, wind_up: {move: [-5, 0], grow: 0.14}, strike: {move: [4, 0]}}

  # The face.
  - {part: smile, on: head, when: [calm, happy], unless: [attacking, startled]}
  - {part: pout, on: head, when: [hunting], unless: [attacking, startled]}
  - {part: gasp, on: head, when: [hurt, dizzy, startled], unless: [attacking]}
  - {part: shout, on: head, when: [attacking], pivot: [26, 0], strike: {grow: 0.25}}
  - {part: eyes, on: head, pivot: [12, 0], startle: {grow: 0.14}}
  - {part: pupils, on: eyes, look: 3.2, when: [calm, hunting]}
  - {part: wince, on: eyes, when: [hurt]}
  - {part: swirls, on: eyes, when: [dizzy]}
  - {part: glee, on: eyes, when: [happy]}
  - {part: lids, on: eyes, when: [blinking], unless: [attacking, startled]}
  - {part: brows, on: eyes, when: [hunting], unless: [startled]}

small:
  - {part: small-wheels}
  - {part: small-body, gait: {turn: 3}}
