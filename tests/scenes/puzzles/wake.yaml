format: 1
seconds: 6
map: |
  #########
  #.......#
  #.......#
  #.......#
  #.......#
  #########
hero: {at: [1.5, 2.5]}
monsters:
  - {kind: pupil, at: [7, 2.5], facing: 180, set: {aggro: 0, hearing: 2}}
kinds:
  pupil: {based_on: spider, label: Webby, brain: mine}
brains:
  mine:
    states:
      nap: {action: rest, label: nap, job: It naps., colour: "#a9b4c9", place: [0.1, 0.5]}
      awake: {action: stare, label: awake, job: It looks at you., colour: "#ffb347", place: [0.9, 0.5]}
page:
  title: Wake up
  text: "{name} should wake up when you come close."
  instruments: [brain_editor]
  show: [label, hearing]
challenge:
  text: Wake {name} up.
  hints: [Draw an arrow.]
  goals:
    - {label: Awake, when: [in awake, distance < 2.1]}
  wrong_ways:
    - {when: [in awake, distance > 2.1], then: end, say: It woke up too soon.}
puzzle:
  offers: {senses: [hears_hero, state_time]}
  par: 1
  trials:
    - script: [{t: 1, run_to: [6, 2.5]}]
    - script: [{t: 3, run_to: [6, 2.5]}]
    - {hero: {at: [1.5, 4.5]}, script: [{t: 2, run_to: [7, 3.5]}]}
  solution:
    rules: [{from: nap, to: awake, when: hears_hero, why: heard}]
  wrong_brains:
    - rules: [{from: nap, to: awake, when: state_time >= 2, why: late}]
