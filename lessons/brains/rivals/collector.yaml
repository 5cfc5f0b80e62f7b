# The second rival is a loop: get a gem, bring it home. It takes no notice of the other team.
format: 1
states:
  fetch: {action: fetch_gem, place: [0, 0.5]}
  bring: {action: bring_home, place: [1, 0.5]}
rules:
  - {from: fetch, to: bring, when: carries_gem}
  - {from: bring, to: fetch, when: done}
