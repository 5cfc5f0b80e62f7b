# The format is described in src/content/formats/rig.h.
view: front
cells: 1.5
stride: 0.8

skin: ["#ffb347", "#f08a3c", "#ffe2ad"]
eyes: ["#5a3fb0"]
whole:
  wind_up: {ahead: -8}
  strike: {ahead: 24}
  startle: {move: [0, -14]}
  cheer: {move: [0, -12]}

parts:
  - {part: foot-right, gait: {move: [0, -5]}}
  - {part: foot-left, gait: {move: [0, 5]}}
  - {part: ear-right, on: body, pivot: [17, -22], hop: {turn: 14}, breath: {turn: 4}, slump: {turn: 50}, startle: {turn: -14}}
  - {part: ear-left, on: body, pivot: [-17, -22], hop: {turn: -14}, breath: {turn: -4}, slump: {turn: -50}, startle: {turn: 14}}
  - {part: tuft, on: body, pivot: [0, -30], phase: 0.25, breath: {turn: 9}, lean: {turn: -22}}
  - {part: arm-right, on: body, pivot: [31, 8], gait: {turn: 22}, cheer: {turn: -90}, wind_up: {turn: -70}, startle: {turn: -70}}
  - {part: arm-left, on: body, pivot: [-31, 8], gait: {turn: 22}, cheer: {turn: 90}, wind_up: {turn: 70}, startle: {turn: 70}}
  - part: body
    pivot: [0, 32]
    hop: {move: [0, -6]}
    lean: {turn: 8}
    breath: {grow: 0.025}
    slump: {move: [0, 3]}
    sway: {turn: 8}

  # The face.
  - {part: smile, on: body, look: 3, when: [calm, hunting], unless: [attacking, startled]}
  - {part: laugh, on: body, look: 3, when: [happy, attacking]}
  - {part: gasp, on: body, look: 3, when: [hurt, dizzy, startled], unless: [attacking, happy]}
  - {part: eyes, on: body, look: 3, pivot: [0, -3], startle: {grow: 0.14}}
  - {part: pupils, on: eyes, look: 2, when: [calm, hunting]}
  - {part: wince, on: eyes, when: [hurt]}
  - {part: swirls, on: eyes, when: [dizzy]}
  - {part: glee, on: eyes, when: [happy]}
  - {part: lids, on: eyes, when: [blinking], unless: [attacking, startled]}
  - {part: brows, on: eyes, when: [attacking]}

small:
  - {part: small-body, hop: {move: [0, -4]}}
