# A small brain for a run that is traced by hand.
format: 1
map: |
  .................
  .................
  .................
  ......#..........
  ......#..........
  ..........##.....
  .................
  .................
  .................
hero: {at: [1.5, 1.5]}
monsters:
  - {kind: watchdog, at: [8.5, 4.5], facing: 0}
kinds:
  watchdog:
    based_on: buddy
    label: Pip
    brain: watchdog
    profile: {aggro: 7, hearing: 3.5, view_angle: 200, chase_speed: 0.2}
brains:
  watchdog:
    states:
      nap: {action: nap, place: [0, 0]}
      stare: {action: stare, place: [1, 0]}
      chase: {action: chase, place: [0.5, 1]}
    rules:
      - {from: nap, to: stare, when: distance < 5}
      - {from: stare, to: nap, when: distance > 6}
      - {from: stare, to: chase, when: sees_hero}
      - {from: chase, to: nap, when: not sees_hero}
