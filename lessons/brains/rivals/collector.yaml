# The second rival is a loop: get a gem, bring it home.
format: 1
states:
  fetch: {action: fetch_gem}
  bring: {action: bring_home}
rules:
  - {from: fetch, to: bring, when: carries_gem}
  - {from: bring, to: fetch, when: done}
