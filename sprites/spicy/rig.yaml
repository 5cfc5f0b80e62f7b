# The format is described in src/content/formats/rig.h.
view: front
cells: 1.55
stride: 1.3

skin: ["#9be022", "#5fa81c", "#d6fa6e"]
eyes: ["#f0263c", "#ff9d9d"]
whole:
  wind_up: {ahead: -22}
  strike: {ahead: -6}
  startle: {move: [0, -10]}

parts:
  # The axle slides and the bolts rise a quarter of a stride apart, so the bolts go round
  # the way it rolls.
  - {part: axle, gait: {ahead: 7.5}}
  - part: body
    pivot: [0, 27]
    hop: {move: [0, -2]}
    lean: {turn: 6}
    breath: {grow: 0.02}
    wind_up: {grow: -0.06}
    sway: {turn: 6}
  - {part: wheel-left, pivot: [-25, 27], gait: {turn: 25}, wind_up: {turn: -200}}
  - {part: wheel-right, pivot: [25, 27], gait: {turn: 25}, wind_up: {turn: -200}}
  - {part: bolts, on: axle, phase: 0.25, gait: {move: [0, -7.5]}}

  # The face.
  - {part: smile, on: body, look: 3, when: [calm, happy], unless: [attacking, startled]}
  - {part: pout, on: body, look: 3, when: [hunting], unless: [attacking, startled]}
  - {part: gasp, on: body, look: 3, when: [hurt, dizzy, startled], unless: [attacking]}
  - {part: shout, on: body, look: 3, when: [attacking], pivot: [0, 1], strike: {grow: 0.25}}
  - part: eyes
    on: body
    look: 3
    pivot: [0, -42]
    startle: {grow: 0.14}
    orbit: [0, 2.5]
    lean: {move: [-5, 0]}
    wind_up: {grow: 0.25, move: [0, -3]}
    strike: {ahead: 8}
  - {part: pupils, on: eyes, look: 3.4, when: [calm, hunting]}
  - {part: wince, on: eyes, when: [hurt]}
  - {part: swirls, on: eyes, when: [dizzy]}
  - {part: glee, on: eyes, when: [happy]}
  - {part: lids, on: eyes, when: [blinking], unless: [attacking, startled]}
  - {part: brows, on: eyes, when: [hunting], unless: [startled]}
  - {part: charge, on: eyes, when: [attacking], pivot: [0, -42], strike: {grow: 0.2}}

small:
  - {part: small-body, hop: {move: [0, -2]}}
  - {part: small-eyes, orbit: [0, 2.5]}
