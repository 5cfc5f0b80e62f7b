# A small brain for a transition table.
format: 1
map: |
  ...
monsters:
  - {kind: friend, at: [1.5, 0.5]}
kinds:
  friend: {based_on: buddy, label: Pip, brain: friend}
brains:
  friend:
    states:
      nap: {action: nap, place: [0, 0]}
      follow: {action: follow, place: [1, 0]}
      dance: {action: dance, place: [1, 1]}
      home: {action: go_home, place: [0, 1]}
    rules:
      - {from: nap, to: follow, when: hears_hero}
      - {from: follow, to: dance, when: distance < 2}
      - {from: dance, to: home, when: not sees_hero}
      - {from: home, to: nap, when: at_home}
      - {from: home, to: follow, when: sees_hero}
