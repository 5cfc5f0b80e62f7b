# The third rival gathers too, and breaks off to bump any foe that it sees with a gem.
format: 1
states:
  fetch: {action: fetch_gem, place: [0.5, 0.5]}
  bring: {action: bring_home, place: [0, 0]}
  chase: {action: chase, hunting: true, place: [1, 1]}
  bump: {action: attack, hunting: true, place: [1, 0]}
rules:
  - {from: fetch, to: bring, when: carries_gem}
  - {from: [bring, bump], to: fetch, when: done}
  - {from: fetch, to: chase, when: sees_carrier}
  - {from: chase, to: bump, when: foe_in_reach}
  - {from: chase, to: fetch, when: not sees_carrier}
