format: 1
question: Where can the spider neither see nor hear you?
facts: [It hears inside the thin ring, "Ahead it sees **{aggro} cells**"]
hint: Test each letter twice. Is it in front of the eyes? Is it inside the ring?
why: >-
  Inside the ring it hears you, even through a wall. You have to be behind it, and outside the ring.
vary:
  x: {from: 6.5, to: 8.5}
  way: [0, 90, 180, 270]
  side: [-1, 1]
  back: {from: 130, to: 160, step: 15}
  safe: =way + side * back
  near: =way - side * 150
  walled: =way + side * 90
scene:
  map: |
    ###############
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    ###############
  monsters:
    - {kind: listener, at: [=x, 5.5], facing: =way, set: {aggro: 4, hearing: 2.6}}
  # It neither turns nor hunts, so that its cone stays as it was.
  kinds:
    listener: {based_on: spider, label: Spider, brain: listener}
  brains:
    listener:
      states:
        idle: {action: guard, label: idle, job: It rests and looks about., colour: "#a9b4c9", place: [0, 0]}
        alert: {action: guard, label: alert, job: It has noticed you., colour: "#ffb347", place: [1, 0]}
      rules:
        - {from: idle, to: alert, why: noticed, when: notices_hero}
  page: {show: [hearing]}
before:
  - wall: [=x + cos(walled), =5.5 + sin(walled)]
places:
  - [=x + 3.3 * cos(safe), =5.5 + 3.3 * sin(safe)]
  - [=x + 2.1 * cos(near), =5.5 + 2.1 * sin(near)]
  - [=x + 2 * cos(walled), =5.5 + 2 * sin(walled)]
  - [=x + 3.3 * cos(way - side * 20), =5.5 + 3.3 * sin(way - side * 20)]
then: [wait: 0.6]
goal: in idle
linger: 0.3
reveal: [cone, label]
