format: 1
states:
  fetch: {action: fetch_gem}
  bring: {action: bring_home}
  raid: {action: raid}
  bump: {action: attack}
rules:
  - {from: [fetch, raid], to: bring, when: carries_gem}
  - {from: bring, to: fetch, when: done}
  - {from: [fetch, raid], to: bump, when: [sees_carrier, foe_in_reach]}
  - {from: bump, to: fetch, when: done}
  - {from: fetch, to: raid, when: [their_gems >= 1, not near_gem]}
