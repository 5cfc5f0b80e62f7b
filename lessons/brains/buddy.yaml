# The brain of a companion: it keeps near the hero, and goes for any foe that it sees.
format: 1
states:
  wait: {action: rest, label: wait, job: It waits beside you., place: [0, 0]}
  follow: {action: follow, place: [0, 1]}
  help: {action: chase, hunting: true, label: help, place: [1, 1]}
  attack: {action: attack, hunting: true, place: [1, 0]}
rules:
  - {from: [wait, follow], to: help, when: sees_foe, say: Leave my friend alone!}
  - {from: wait, to: follow, when: distance > 2.5}
  - {from: follow, to: wait, when: distance < 1.5}
  - {from: help, to: attack, when: [foe_in_reach, ready]}
  - {from: help, to: follow, when: not sees_foe}
  - {from: attack, to: follow, when: [done, not sees_foe]}
  - {from: attack, to: help, when: done}
