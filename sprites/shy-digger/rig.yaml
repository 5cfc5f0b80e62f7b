# The format is described in src/content/formats/rig.h. Here hunting is cross, hurt is screeching,
# dizzy is asleep, happy is munching, wind_up is ducking to hide and strike is a shove.
view: front
cells: 1.6
stride: 0.8

skin: ["#f5a95c", "#cf7a3c"]
whole:
  wind_up: {grow: -0.24, move: [0, 10]}
  startle: {move: [0, -16]}
  strike: {ahead: 16}

parts:
  - part: hind-leg-left
    pivot: [-28, 26]
    phase: 0.5
    gait: {move: [0, 3.5]}
    slump: {move: [5, 2]}
    wind_up: {move: [6, 0]}
    startle: {turn: 30, move: [-3, 0]}
  - part: hind-leg-right
    pivot: [28, 26]
    gait: {move: [0, 3.5]}
    slump: {move: [-5, 2]}
    wind_up: {move: [-6, 0]}
    startle: {turn: -30, move: [3, 0]}
  - {part: tail, on: body, pivot: [26, -8], gait: {turn: 18}, breath: {turn: 8}, cheer: {turn: -20}, wind_up: {grow: -0.6}}
  - {part: body, pivot: [0, 34], gait: {turn: 7}, lean: {move: [-5, 0]}, breath: {grow: 0.04}, slump: {move: [0, 4], grow: -0.08}, startle: {grow: 0.1}}
  - part: ear-left
    on: head
    pivot: [-19, -4]
    breath: {turn: -5}
    slump: {turn: -35}
    wind_up: {turn: -40, grow: -0.2}
    startle: {grow: 0.3}
  - part: ear-right
    on: head
    pivot: [19, -4]
    breath: {turn: 5}
    slump: {turn: 35}
    wind_up: {turn: 40, grow: -0.2}
    startle: {grow: 0.3}
  - {part: sprout, on: head, pivot: [0, -15], breath: {turn: 7}, gait: {turn: 14}, lean: {turn: -20}, slump: {turn: 45}, wind_up: {grow: -0.3}, startle: {grow: 0.3}}
  - {part: head, pivot: [0, 14], gait: {turn: -4}, hop: {move: [0, 1.5]}, lean: {move: [8, 1]}, breath: {move: [0, -0.8]}, slump: {turn: -12, move: [0, 8]}, wind_up: {move: [0, 6]}, strike: {move: [0, 4], ahead: 4}, cheer: {move: [0, 13], grow: 0.04}}

  # The face.
  - {part: smile, on: head, look: 2, when: [calm], unless: [attacking, startled]}
  - {part: pout, on: head, look: 2, when: [hunting], unless: [startled]}
  - {part: pressed-lips, on: head, look: 2, when: [attacking], unless: [hunting, hurt, happy, dizzy, startled]}
  - {part: gasp, on: head, look: 2, pivot: [0, 27], when: [dizzy, startled], unless: [hurt, happy], slump: {grow: -0.3}, breath: {grow: 0.2}, startle: {grow: 0.4}}
  - {part: eyes, on: head, look: 2, pivot: [0, 5], unless: [dizzy, happy], startle: {grow: 0.18}}
  - {part: pupils, on: eyes, look: 2.8, when: [calm, hunting], unless: [startled]}
  - {part: tiny-pupils, on: eyes, look: 3.5, when: [hurt, startled], unless: [dizzy, happy]}
  - {part: lids, on: eyes, when: [blinking], unless: [attacking, startled]}
  - {part: brows, on: eyes, when: [hunting], unless: [startled]}
  - {part: worry, on: eyes, when: [hurt]}
  - {part: shut-eyes, on: eyes, when: [dizzy]}
  - {part: glee, on: eyes, when: [happy]}
  - {part: cheeks, on: head, look: 2, pivot: [0, 25], when: [happy], cheer: {grow: 0.12}}
  - {part: chew, on: head, look: 2, pivot: [0, 26], when: [happy], cheer: {grow: -0.5}}
  - {part: screech, on: head, look: 2, pivot: [0, 25], orbit: [0.6, 0.6], when: [hurt], breath: {grow: 0.08}}
  - {part: huff, on: head, pivot: [0, 25], orbit: [0, 1.5], when: [hunting], breath: {grow: 0.14}}
  - {part: snout, on: head, look: 3, pivot: [0, 16], breath: {grow: 0.08}, cheer: {move: [0, 2], grow: 0.2}}

  - part: paw-left
    pivot: [-22, 27]
    gait: {turn: -14, move: [0, 3.5]}
    slump: {turn: -70, move: [0, 8], grow: -0.1}
    wind_up: {turn: -150, move: [-2, 2]}
    strike: {turn: 75, move: [-9, -2], grow: 0.3}
    startle: {turn: 115, move: [-10, -8]}
  - part: paw-right
    pivot: [22, 27]
    phase: 0.5
    gait: {turn: 14, move: [0, 3.5]}
    slump: {turn: 70, move: [0, 8], grow: -0.1}
    wind_up: {turn: 150, move: [2, 2]}
    strike: {turn: -75, move: [9, -2], grow: 0.3}
    startle: {turn: -115, move: [10, -8]}

small:
  - {part: small-body, hop: {move: [0, -3]}}
