format: 1
states:
  fetch: {action: fetch_gem}
  bring: {action: bring_home}
  guard: {action: guard}
  bump: {action: attack}
rules:
  - {from: fetch, to: bring, when: carries_gem}
  - {from: bring, to: guard, when: [done, shirt == 1]}
  - {from: bring, to: fetch, when: done}
  - {from: [fetch, guard], to: bump, when: [sees_carrier, foe_in_reach]}
  - {from: bump, to: fetch, when: done}
