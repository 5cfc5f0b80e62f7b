# A companion that walks its route. The workshop gives this brain to one whose route is drawn.
format: 1
states:
  patrol: {action: patrol, place: [0, 0.5]}
  help: {action: chase, hunting: true, label: help, place: [1, 1]}
  attack: {action: attack, hunting: true, place: [1, 0]}
rules:
  - {from: patrol, to: help, when: sees_foe}
  - {from: help, to: attack, when: [foe_in_reach, ready]}
  - {from: help, to: patrol, when: not sees_foe}
  - {from: attack, to: patrol, when: [done, not sees_foe]}
  - {from: attack, to: help, when: done}
