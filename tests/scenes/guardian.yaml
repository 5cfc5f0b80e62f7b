# A guardian and its helpers wake, strike in their own ways and are hit, until the gate opens.
seed: 9
seconds: 40
rules: {hero_health: 5000, sword: 8}
map: |
  ###############
  #..........####
  #...#......#..#
  #..........G..#
  #...#......#..#
  #..........####
  ###############
hero: {at: [1.5, 3.5]}
monsters:
  - {kind: octonaut, at: [9.5, 3.5], facing: 180, guardian: descent, set: {health: 10}}
  - {kind: fire-face, at: [9.5, 1.5], facing: 180}
  - {kind: triangle, at: [7.5, 5.5], facing: 200}
  - {kind: stunder, at: [6.5, 1.5], facing: 90}
  - {kind: shadow-cat, at: [9.5, 5.5]}
script:
  - {t: 1, run_to: [10.5, 2.5]}
  - {t: 10, run_to: [2.5, 5.5]}
  - {t: 20, hit: 0}
  - {t: 22, hit: 0}
  - {t: 24, hit: 0}
  - {t: 26, run_to: [13.5, 3.5]}
