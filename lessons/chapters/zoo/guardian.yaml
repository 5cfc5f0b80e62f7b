format: 1
look: fire
map: |
  #################
  #............####
  #...#........####
  #............####
  #............#..#
  #............G..#
  #............#..#
  #............####
  #...#........####
  #............####
  #################
rules: {sword: 5, hero_health: 240}
hero: {at: [1.5, 5.5]}
monsters:
  - {kind: octonaut, at: [11.5, 5.5], facing: 180, guardian: descent}
  - {kind: ember-spider, at: [8.5, 2.5], facing: 180, set: {stroll: 1}}
  - {kind: ember-spider, at: [8.5, 8.5], facing: 180, set: {stroll: 1}}
  - {kind: fire-face, at: [11.5, 1.5], facing: 180, set: {stroll: 1}}
  - {kind: fire-face, at: [11.5, 9.3], facing: 180, set: {stroll: 1}}
  - {kind: triangle, at: [9.8, 3.3], facing: 180, set: {stroll: 1}}
  - {kind: triangle, at: [9.8, 7.7], facing: 180, set: {stroll: 1}}
things:
  - {kind: well, at: [15.3, 5.5]}

page:
  title: The guardian
  age: 8
  text: >-
    The **guardian** keeps the gate shut. Step into the gold ring or hit it, and the whole arena comes
    at you. Can you beat its helpers first?
  more: >-
    Any species can be a guardian. It gets multipliers, much **poise** and one new state: defend. It
    feels you within {gate_range} cells of its gate, even through a wall. Seeing you is not enough.

    A gold guardian keeps the well that leads down. Pink ones keep side gates. An arena holds twice
    the usual monsters, but only the guardian has to be beaten.
  teacher:
    aim: A boss is an ordinary monster with other numbers and one further state.
    question: The guardian can see you. Why does it not come?
    mistake: “I have to beat them all to open the gate.” Only the guardian counts.
    answer: >-
      No arrow leaves defend for seeing or for a call. Only a hit does, or a hero within {gate_range}
      cells of the gate. So you can lure its helpers away one by one.
  show: [cone, label, health]
  tools: [sword]
  instruments: [promotion]

challenge:
  text: Beat the guardian to open the gate.
  goals:
    - {label: Gate open, when: gates_open >= 1}

solution:
  - run_to: [7, 5.5]
  - wait: 1.5
  - swing: true
  - run_to: [10.7, 5.5]
  - swing: true
  - wait: 0.32
  - swing: true
  - wait: 0.32
  - swing: true
  - wait: 0.32
  - swing: true
  - wait: 0.32
  - swing: true
  - wait: 0.32
  - swing: true
  - wait: 0.32
  - swing: true
  - wait: 0.32
  - swing: true
  - wait: 0.32
  - swing: true
  - wait: 0.32
  - swing: true
  - wait: 0.32
