# The format is described in src/content/formats/rig.h.
view: front
cells: 1.28
stride: 1.5

whole:
  wind_up: {ahead: -8}
  strike: {ahead: 16}
  startle: {move: [0, -16]}
  cheer: {move: [0, -14]}

parts:
  - {part: foot-left, pivot: [-14, 34], gait: {move: [3, -4], turn: 16}, unless: [dizzy]}
  - {part: foot-right, pivot: [14, 34], gait: {move: [3, 4], turn: 16}, unless: [dizzy]}
  - {part: ribbon, on: body, pivot: [29, -18], gait: {turn: 14}, breath: {turn: 5}, slump: {turn: 35}}
  - {part: hand-left, on: body, gait: {turn: -16}, cheer: {turn: 28}, startle: {turn: 28}}
  - {part: hand-right, on: body, gait: {turn: -16}, cheer: {turn: -28}, startle: {turn: -28}}
  - part: body
    pivot: [0, 34]
    hop: {move: [0, -6]}
    lean: {turn: 11}
    breath: {grow: 0.015}
    slump: {move: [0, 7]}
    sway: {turn: 6}

  - {part: cheeks, on: body, look: 3}
  - {part: eyes, on: body, look: 6, when: [calm, hunting], unless: [blinking]}
  - {part: lids, on: body, look: 6, when: [blinking]}
  - {part: smile, on: body, look: 4.5, when: [calm, hunting]}
  - {part: face-hurt, on: body, when: [hurt]}
  - {part: face-dizzy, on: body, when: [dizzy]}
  - {part: face-happy, on: body, look: 3, when: [happy]}

  - {part: soles, when: [dizzy]}
  - {part: star, orbit: [32, 7], when: [dizzy]}
  - {part: star, orbit: [32, 7], phase: 0.33, when: [dizzy]}
  - {part: star, orbit: [32, 7], phase: 0.67, when: [dizzy]}

small:
  - {part: body, hop: {move: [0, -6]}}
  - {part: eyes, on: body, look: 6}
  - {part: smile, on: body, look: 4.5}
