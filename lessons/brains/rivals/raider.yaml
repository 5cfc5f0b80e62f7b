# The fourth rival lets the others do the walking: once they have a gem, it raids their nest.
format: 1
states:
  fetch: {action: fetch_gem, place: [0.5, 0.5]}
  bring: {action: bring_home, place: [0, 0]}
  chase: {action: chase, hunting: true, place: [1, 1]}
  bump: {action: attack, hunting: true, place: [1, 0]}
  raid: {action: raid, place: [0, 1]}
rules:
  - {from: [fetch, raid], to: bring, when: carries_gem}
  - {from: [bring, bump], to: fetch, when: done}
  - {from: [fetch, raid], to: chase, when: sees_carrier}
  - {from: chase, to: bump, when: foe_in_reach}
  - {from: chase, to: fetch, when: not sees_carrier}
  - {from: fetch, to: raid, when: [their_gems >= 1, not near_gem]}
