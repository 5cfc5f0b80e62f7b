# The format is described in src/content/formats/rig.h.
view: front
cells: 1.55
stride: 0.9

skin: ["#bfe3ff", "#86b8ea", "#e9f6ff"]
eyes: ["#7a5be0"]
whole:
  wind_up: {ahead: -10}
  strike: {ahead: 22}
  startle: {move: [0, -12]}

parts:
  - part: leg-1-right
    pivot: [16, 10]
    phase: 0
    gait: {turn: 10}
    wind_up: {turn: -14}
    strike: {turn: -22}
  - part: leg-1-left
    pivot: [-16, 10]
    phase: 0
    gait: {turn: -10}
    wind_up: {turn: 14}
    strike: {turn: 22}
  - part: leg-2-right
    pivot: [11, 10]
    phase: 0.5
    gait: {turn: 10}
    wind_up: {turn: -9}
    strike: {turn: -14}
  - part: leg-2-left
    pivot: [-11, 10]
    phase: 0.5
    gait: {turn: -10}
    wind_up: {turn: 9}
    strike: {turn: 14}
  - part: leg-3-right
    pivot: [4, 10]
    phase: 0
    gait: {turn: 10}
    wind_up: {turn: -4}
    strike: {turn: -6}
  - part: leg-3-left
    pivot: [-4, 10]
    phase: 0
    gait: {turn: -10}
    wind_up: {turn: 4}
    strike: {turn: 6}
  - part: arm-right
    on: body
    pivot: [22, -2]
    gait: {turn: 12}
    breath: {turn: 5}
    wind_up: {turn: -42, grow: 0.3}
    strike: {turn: 62, grow: 0.3}
    startle: {turn: -25}
  - part: arm-left
    on: body
    pivot: [-22, -2]
    gait: {turn: -12}
    breath: {turn: -5}
    wind_up: {turn: 42, grow: 0.3}
    strike: {turn: -62, grow: 0.3}
    startle: {turn: 25}
  - part: body
    pivot: [0, 16]
    hop: {move: [0, -3]}
    lean: {turn: 7}
    breath: {grow: 0.02}
    wind_up: {move: [0, -5], turn: -10}
    strike: {turn: 14}
    sway: {turn: 7}

  # The face.
  - {part: smile, on: body, look: 3, when: [calm, happy], unless: [attacking, startled]}
  - {part: pout, on: body, look: 3, when: [hunting], unless: [attacking, startled]}
  - {part: gasp, on: body, look: 3, when: [hurt, dizzy, startled], unless: [attacking]}
  - {part: shout, on: body, look: 3, when: [attacking], pivot: [0, 2], strike: {grow: 0.25}}
  - {part: eyes, on: body, look: 3, pivot: [0, -13], startle: {grow: 0.14}}
  - {part: pupils, on: eyes, look: 3.3, when: [calm, hunting]}
  - {part: wince, on: eyes, when: [hurt]}
  - {part: swirls, on: eyes, when: [dizzy]}
  - {part: glee, on: eyes, when: [happy]}
  - {part: lids, on: eyes, when: [blinking], unless: [attacking, startled]}
  - {part: brows, on: eyes, when: [hunting], unless: [startled]}

small:
  - {part: small-legs, pivot: [0, 0], gait: {turn: 8}}
  - {part: small-body, hop: {move: [0, -3]}}
