# The fifth rival shares out the work: number 1 guards the nest, while the others gather.
format: 1
states:
  fetch: {action: fetch_gem, place: [0.5, 0.5]}
  bring: {action: bring_home, place: [0, 0]}
  chase: {action: chase, hunting: true, place: [1, 1]}
  bump: {action: attack, hunting: true, place: [1, 0]}
  guard: {action: guard, place: [0, 1]}
rules:
  - {from: fetch, to: bring, when: carries_gem}
  - {from: bring, to: guard, when: [done, shirt <= 1]}
  - {from: [bring, chase, bump], to: fetch, when: done}
  - {from: [fetch, guard], to: chase, when: sees_carrier}
  - {from: chase, to: bump, when: foe_in_reach}
