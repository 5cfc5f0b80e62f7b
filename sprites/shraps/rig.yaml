# The format is described in src/content/formats/rig.h.
view: front
cells: 1.6
stride: 0.8

skin: ["#62c4f0", "#3690d0", "#a6e4fb"]
eyes: ["#2a5fd6"]
whole:
  gait: {turn: 3}
  wind_up: {ahead: -10}
  strike: {ahead: 22}
  startle: {move: [0, -12]}

parts:
  - {part: outer-leg-right, pivot: [16, 22], gait: {turn: 14}, wind_up: {turn: -10}}
  - {part: outer-leg-left, pivot: [-16, 22], gait: {turn: -14}, wind_up: {turn: 10}}
  - {part: inner-leg-right, pivot: [8, 26], phase: 0.5, gait: {turn: 16}}
  - {part: inner-leg-left, pivot: [-8, 26], phase: 0.5, gait: {turn: -16}}
  - part: arm-right
    on: body
    pivot: [18, 16]
    gait: {turn: 7}
    breath: {turn: 3}
    wind_up: {turn: 4, move: [0, -6], grow: 0.25}
    strike: {turn: 14, move: [-10, 10], ahead: 8, grow: 0.15}
    startle: {turn: -10}
  - part: arm-left
    on: body
    pivot: [-18, 16]
    gait: {turn: -7}
    breath: {turn: -3}
    wind_up: {turn: -4, move: [0, -6], grow: 0.25}
    strike: {turn: -14, move: [10, 10], ahead: 8, grow: 0.15}
    startle: {turn: 10}
  - {part: body, pivot: [0, 30], hop: {move: [0, -2.5]}, lean: {turn: 5}, sway: {turn: 6}}

  # A kind hides every part of one head. The neck carries both, and the face that they share.
  - part: neck
    on: body
    pivot: [0, 10]
    gait: {turn: -5}
    breath: {move: [0, 1]}
    wind_up: {move: [0, -4], grow: 0.1}
  - {part: head-ice, on: neck}
  - {part: head-fire, on: neck, pivot: [0, 10], orbit: [0, 0.8], breath: {grow: 0.03}}

  # The face.
  - {part: smile, on: neck, look: 2.5, when: [calm, happy], unless: [attacking, startled]}
  - {part: pout, on: neck, look: 2.5, when: [hunting], unless: [attacking, startled]}
  - {part: gasp, on: neck, look: 2.5, when: [hurt, dizzy, startled], unless: [attacking]}
  - {part: shout, on: neck, look: 2.5, when: [attacking], pivot: [0, 0], strike: {grow: 0.25}}
  - {part: eyes, on: neck, look: 2.5, pivot: [0, -14], startle: {grow: 0.14}}
  - {part: pupils, on: eyes, look: 3.1, when: [calm, hunting]}
  - {part: wince, on: eyes, when: [hurt]}
  - {part: swirls, on: eyes, when: [dizzy]}
  - {part: glee, on: eyes, when: [happy]}
  - {part: lids, on: eyes, when: [blinking], unless: [attacking, startled]}
  - {part: brows, on: eyes, when: [hunting], unless: [startled]}

  # The claws gape in the wind-up and snap shut at the strike.
  - part: thumb-right
    on: arm-right
    pivot: [43, -1]
    breath: {turn: -6}
    wind_up: {turn: -30}
    strike: {turn: 20}
  - part: thumb-left
    on: arm-left
    pivot: [-43, -1]
    breath: {turn: 6}
    wind_up: {turn: 30}
    strike: {turn: -20}
  - {part: claw-right, on: arm-right, pivot: [43, 0], wind_up: {turn: 22}, strike: {turn: -8}}
  - {part: claw-left, on: arm-left, pivot: [-43, 0], wind_up: {turn: -22}, strike: {turn: 8}}

small:
  - {part: small-body, gait: {turn: 4}}
  - {part: head-ice-small, on: small-body}
  - {part: head-fire-small, on: small-body}
