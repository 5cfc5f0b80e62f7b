format: 1
look: shadow
map: |
  #################
  #............####
  #.....#......####
  #............####
  #............#..#
  #............G..#
  #............#..#
  #............####
  #.....#......####
  #............####
  #################
# A helper falls to one hit, but stings. Whoever lets the shooters join in is down before the guardian.
rules: {sword: 4, hero_health: 150}
hero: {at: [1.8, 5.5]}
# The helpers stand out of each other's call, so that they can be fetched one by one.
monsters:
  - {kind: octonaut, at: [11.5, 5.5], facing: 180, guardian: descent, set: {health: 120, damage: 8, wind_up: 1.2}}
  - {kind: ember-spider, at: [4.6, 2.3], facing: 140, set: {stroll: 0.5, call_range: 2, give_up: 12, wind_up: 1.2}}
  - {kind: ember-spider, at: [4.6, 9], facing: 220, set: {stroll: 0.5, call_range: 2, give_up: 12, wind_up: 1.2}}
  - {kind: snake, at: [8.2, 3], facing: 150, set: {stroll: 0.5, wind_up: 1.2}}
  - {kind: snake, at: [8.2, 8.4], facing: 210, set: {stroll: 0.5, wind_up: 1.2}}
  - {kind: fire-face, at: [11.6, 1.9], facing: 160, set: {stroll: 0.5, call_range: 2, wind_up: 1.2, damage: 25}}
  - {kind: fire-face, at: [11.6, 9.2], facing: 200, set: {stroll: 0.5, call_range: 2, wind_up: 1.2, damage: 25}}
things:
  - {kind: well, at: [15.3, 5.5]}

page:
  title: The guardian
  age: 8
  text: >-
    The **guardian** keeps the gate shut. Step into the gold ring, and the whole arena comes at you!
    So beat its helpers first: go close and tap “Hit”.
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
  show: [label, health]
  tools: [sword]
  instruments: [promotion]

challenge:
  text: Beat the guardian to open the gate.
  goals:
    - {label: Gate open, when: gates_open >= 1}
  hints:
    - The guardian does not move while you stay out of the gold ring. Use that!
    - Beat the helpers one by one, the two flames too. Only then step into the ring.
  wrong_ways:
    - when: [guardian, in hunting, hunters >= 4]
      say: You woke the guardian too soon, and now they all come! Beat its helpers first.
      steps: [hurry_to: [10.5, 5.5], fight: 0]
    - when: [hunters == 0, hero_still]
      hold: 15
      say: The guardian will not come to you. Go close to a monster, and tap “Hit”!
      steps: [tap: start, wait: 20]

solution:
  - fight: 1
  - fight: 2
  - fight: 4
  - fight: 6
  - run_to: [8.2, 7.5]
  - run_to: [8.2, 3.5]
  - fight: 3
  - fight: 5
  - fight: 0
  - wait: 1
