# The format is described in src/content/formats/rig.h. Here hunting is cross, hurt is screeching,
# dizzy is asleep, happy is munching, wind_up is ducking to hide and strike is a shove.
view: front
cells: 1.6
stride: 1.1

skin: ["#8fb0ff", "#6482dc"]
whole:
  wind_up: {grow: -0.24, move: [0, 10]}
  startle: {move: [0, -16]}
  strike: {ahead: 24, grow: 0.08}

parts:
  - {part: tail, on: body, pivot: [10, 30], gait: {turn: 10}, breath: {turn: 6}, slump: {turn: 16, move: [-5, -2]}, wind_up: {grow: -0.4}, startle: {turn: -20}}
  - part: leg-left
    unless: [happy, dizzy]
    pivot: [-9, 30]
    gait: {turn: -8, move: [0, 3.5]}
    wind_up: {move: [-3, -2]}
    startle: {turn: 35, move: [-2, 0]}
  - part: leg-right
    unless: [happy, dizzy]
    pivot: [9, 30]
    phase: 0.5
    gait: {turn: 8, move: [0, 3.5]}
    wind_up: {move: [3, -2]}
    startle: {turn: -35, move: [2, 0]}
  - {part: body, pivot: [0, 38], gait: {turn: 6}, hop: {move: [0, -5]}, lean: {turn: 5}, breath: {grow: 0.045}, slump: {move: [0, 5]}, wind_up: {move: [0, 3]}}
  - {part: sitting-feet, when: [happy, dizzy], cheer: {move: [0, -1]}}
  - part: ear-left
    on: head
    pivot: [-22, -22]
    breath: {turn: -4}
    hop: {turn: -12}
    slump: {turn: -48, grow: -0.1}
    wind_up: {turn: -62, grow: -0.12}
    startle: {turn: 28, grow: 0.1}
    cheer: {turn: -8}
  - part: ear-right
    on: head
    pivot: [22, -22]
    breath: {turn: 4}
    hop: {turn: 12}
    slump: {turn: 48, grow: -0.1}
    wind_up: {turn: 62, grow: -0.12}
    startle: {turn: -28, grow: 0.1}
    cheer: {turn: 8}
  - {part: sprout, on: head, pivot: [0, -36], breath: {turn: 7}, gait: {turn: 14}, lean: {turn: -20}, slump: {turn: 45}, wind_up: {grow: -0.3}, startle: {grow: 0.3}}
  - {part: head, on: body, pivot: [0, 8], gait: {turn: -8}, lean: {move: [4, 0]}, breath: {grow: -0.035}, slump: {turn: 14, move: [-3, 11]}, wind_up: {move: [0, 14]}, cheer: {move: [0, 2]}}

  # The face.
  - {part: smile, on: head, look: 2, when: [calm], unless: [attacking, startled]}
  - {part: pout, on: head, look: 2, when: [hunting], unless: [startled]}
  - {part: pressed-lips, on: head, look: 2, when: [attacking], unless: [hunting, hurt, happy, dizzy, startled]}
  - {part: gasp, on: head, look: 2, pivot: [0, 3], when: [dizzy, startled], unless: [hurt, happy], slump: {grow: -0.3}, breath: {grow: 0.2}, startle: {grow: 0.4}}
  - {part: eyes, on: head, look: 2, pivot: [0, -12], unless: [dizzy, happy], startle: {grow: 0.18}}
  - {part: pupils, on: eyes, look: 2.8, when: [calm, hunting], unless: [startled]}
  - {part: tiny-pupils, on: eyes, look: 3.5, when: [hurt, startled], unless: [dizzy, happy]}
  - {part: lids, on: eyes, when: [blinking], unless: [attacking, startled]}
  - {part: brows, on: eyes, when: [hunting], unless: [startled]}
  - {part: worry, on: eyes, when: [hurt]}
  - {part: shut-eyes, on: eyes, when: [dizzy]}
  - {part: glee, on: eyes, when: [happy]}
  - {part: cheeks, on: head, look: 2, pivot: [0, 1], when: [happy], cheer: {grow: 0.12}}
  - {part: chew, on: head, look: 2, pivot: [0, 2], when: [happy], cheer: {grow: -0.5}}
  - {part: screech, on: head, look: 2, pivot: [0, 1], orbit: [0.6, 0.6], when: [hurt], breath: {grow: 0.08}}
  - {part: huff, on: head, pivot: [0, 1], orbit: [0, 1.5], when: [hunting], breath: {grow: 0.14}}

  - part: arm-left
    on: body
    unless: [happy]
    pivot: [-16, 14]
    phase: 0.5
    gait: {turn: -26}
    slump: {turn: -75, move: [-2, 12]}
    wind_up: {turn: -172, move: [-5, 17], grow: 0.1}
    strike: {turn: 70, move: [-2, 0], grow: 0.4}
    startle: {turn: 100, move: [-5, 0]}
  - part: arm-right
    on: body
    unless: [happy]
    pivot: [16, 14]
    gait: {turn: 26}
    slump: {turn: 75, move: [2, 12]}
    wind_up: {turn: 172, move: [5, 17], grow: 0.1}
    strike: {turn: -70, move: [2, 0], grow: 0.4}
    startle: {turn: -100, move: [5, 0]}
  - {part: holding-hands, on: body, when: [happy], cheer: {move: [0, -2]}}

small:
  - {part: small-body, hop: {move: [0, -3]}}
