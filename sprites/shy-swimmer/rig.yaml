# The format is described in src/content/formats/rig.h. Here hunting is cross, hurt is screeching,
# dizzy is asleep, happy is munching, wind_up is ducking to hide and strike is a shove.
view: front
cells: 1.6
stride: 1.6

skin: ["#ffa9c9", "#ee7fae"]
whole:
  wind_up: {grow: -0.24, move: [0, 10]}
  startle: {move: [0, -16]}
  strike: {ahead: 24, grow: 0.08}
  breath: {move: [0, 1.5]}
  gait: {move: [0, 2]}

parts:
  - {part: tail, on: body, pivot: [8, 30], phase: 0.25, gait: {turn: 16}, lean: {turn: -14}, breath: {turn: 7}, slump: {turn: 14, grow: -0.15}, wind_up: {grow: -0.35}, strike: {turn: -25}}
  - part: leg-left
    on: body
    pivot: [-10, 33]
    gait: {turn: -30}
    slump: {turn: 30, move: [0, -2]}
    startle: {turn: 40}
  - part: leg-right
    on: body
    pivot: [10, 33]
    gait: {turn: 30}
    slump: {turn: -30, move: [0, -2]}
    startle: {turn: -40}
  - {part: body, pivot: [0, 8], gait: {turn: 12}, lean: {turn: 30}, breath: {grow: 0.03}, slump: {move: [4, 3]}, cheer: {grow: 0.08}}
  - part: arm-left
    on: body
    pivot: [-14, 20]
    phase: 0.5
    gait: {turn: -35}
    breath: {turn: -8}
    slump: {turn: -70, move: [0, 5]}
    wind_up: {turn: -80, move: [0, 4]}
    strike: {turn: 40, move: [-4, 0], grow: 0.5}
    startle: {turn: 55, move: [-3, 0]}
  - part: arm-right
    on: body
    pivot: [14, 20]
    phase: 0.5
    gait: {turn: 35}
    breath: {turn: 8}
    slump: {turn: 70, move: [0, 5]}
    wind_up: {turn: 80, move: [0, 4]}
    strike: {turn: -40, move: [4, 0], grow: 0.5}
    startle: {turn: -55, move: [3, 0]}
  - part: low-gill-left
    on: head
    pivot: [-29, 1]
    breath: {turn: 13, grow: 0.13}
    gait: {turn: -8}
    slump: {turn: -22, grow: -0.15}
    wind_up: {turn: -35, grow: -0.3}
    startle: {turn: 10, grow: 0.3}
  - part: low-gill-right
    on: head
    pivot: [29, 1]
    breath: {turn: -13, grow: 0.13}
    gait: {turn: 8}
    slump: {turn: 22, grow: -0.15}
    wind_up: {turn: 35, grow: -0.3}
    startle: {turn: -10, grow: 0.3}
  - part: middle-gill-left
    on: head
    pivot: [-29, -11]
    phase: 0.08
    breath: {turn: 13, grow: 0.13}
    gait: {turn: -8}
    slump: {turn: -32, grow: -0.15}
    wind_up: {turn: -45, grow: -0.3}
    startle: {turn: 10, grow: 0.3}
  - part: middle-gill-right
    on: head
    pivot: [29, -11]
    phase: 0.08
    breath: {turn: -13, grow: 0.13}
    gait: {turn: 8}
    slump: {turn: 32, grow: -0.15}
    wind_up: {turn: 45, grow: -0.3}
    startle: {turn: -10, grow: 0.3}
  - part: top-gill-left
    on: head
    pivot: [-22, -21]
    phase: 0.16
    breath: {turn: 13, grow: 0.13}
    gait: {turn: -8}
    slump: {turn: -42, grow: -0.15}
    wind_up: {turn: -55, grow: -0.3}
    startle: {turn: 10, grow: 0.3}
  - part: top-gill-right
    on: head
    pivot: [22, -21]
    phase: 0.16
    breath: {turn: -13, grow: 0.13}
    gait: {turn: 8}
    slump: {turn: 42, grow: -0.15}
    wind_up: {turn: 55, grow: -0.3}
    startle: {turn: -10, grow: 0.3}
  - {part: sprout, on: head, pivot: [0, -30], breath: {turn: 7}, gait: {turn: 14}, lean: {turn: -20}, slump: {turn: 45}, wind_up: {grow: -0.3}, startle: {grow: 0.3}}
  - {part: head, pivot: [0, 10], gait: {turn: -5}, lean: {turn: 8, move: [5, 2]}, slump: {turn: -12, move: [-2, 15]}, wind_up: {move: [0, 15]}, cheer: {move: [0, -4], grow: 0.05}}

  # The face.
  - {part: smile, on: head, look: 2, when: [calm], unless: [attacking, startled]}
  - {part: pout, on: head, look: 2, when: [hunting], unless: [startled]}
  - {part: pressed-lips, on: head, look: 2, when: [attacking], unless: [hunting, hurt, happy, dizzy, startled]}
  - {part: gasp, on: head, look: 2, pivot: [0, 6], when: [dizzy, startled], unless: [hurt, happy], slump: {grow: -0.3}, breath: {grow: 0.2}, startle: {grow: 0.4}}
  - {part: eyes, on: head, look: 2, pivot: [0, -7], unless: [dizzy, happy], startle: {grow: 0.18}}
  - {part: pupils, on: eyes, look: 2.8, when: [calm, hunting], unless: [startled]}
  - {part: tiny-pupils, on: eyes, look: 3.5, when: [hurt, startled], unless: [dizzy, happy]}
  - {part: lids, on: eyes, when: [blinking], unless: [attacking, startled]}
  - {part: brows, on: eyes, when: [hunting], unless: [startled]}
  - {part: worry, on: eyes, when: [hurt]}
  - {part: shut-eyes, on: eyes, when: [dizzy]}
  - {part: glee, on: eyes, when: [happy]}
  - {part: cheeks, on: head, look: 2, pivot: [0, 4], when: [happy], cheer: {grow: 0.12}}
  - {part: chew, on: head, look: 2, pivot: [0, 5], when: [happy], cheer: {grow: 1}}
  - {part: screech, on: head, look: 2, pivot: [0, 4], orbit: [0.6, 0.6], when: [hurt], breath: {grow: 0.08}}
  - {part: huff, on: head, pivot: [0, 4], orbit: [0, 1.5], when: [hunting], breath: {grow: 0.14}}

small:
  - {part: small-body, hop: {move: [0, -3]}}
