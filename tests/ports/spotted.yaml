# Won by itself after a second, with a sound if sound is on.
format: 1
map: |
  ...............
  ...............
  ...............
hero: {at: [0.5, 1.5]}
monsters:
  - {kind: spider, at: [12.5, 1.5], facing: 180, set: {aggro: 15, give_up: 20}}
challenge:
  text: Be seen.
  goals:
    - {label: Seen, when: in chase}
