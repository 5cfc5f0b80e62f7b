# The first rival walks about, and takes only the gems that it stumbles on.
format: 1
states:
  walk: {action: stroll}
  fetch: {action: fetch_gem}
  bring: {action: bring_home}
rules:
  - {from: walk, to: fetch, when: near_gem}
  - {from: walk, to: bring, when: done}
  - {from: fetch, to: bring, when: carries_gem}
  - {from: bring, to: walk, when: done}
