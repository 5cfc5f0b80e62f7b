# The first rival strolls about, and takes only the gems that it stumbles on.
format: 1
states:
  walk: {action: stroll, place: [0, 0.1]}
  fetch: {action: fetch_gem, place: [1, 0.1]}
  bring: {action: bring_home, place: [0.5, 0.9]}
rules:
  - {from: walk, to: fetch, when: sees_gem}
  - {from: walk, to: bring, when: done}
  - {from: fetch, to: bring, when: carries_gem}
  - {from: bring, to: walk, when: done}
