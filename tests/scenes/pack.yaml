# A pack calls, crowds through doors, circles and goes home.
seed: 11
seconds: 90
rules: {hero_health: 5000}
map: |
  ################
  #.....#........#
  #.....#..~~~...#
  #........~~~.#.#
  #.....#......#.#
  ###.#####.####.#
  #..............#
  ################
hero: {at: [14.5, 6.5]}
monsters:
  - {kind: spider, at: [2.5, 2.5], facing: 33}
  - {kind: spider, at: [2.5, 2.5], level: 11}
  - {kind: spider, at: [4.2, 1.7], facing: 200, set: {size: 1.6}}
  - {kind: spider, at: [8.5, 1.5], level: 20, set: {chase_speed: 3.3}}
  - {kind: spider, at: [11.5, 4.5], set: {view_angle: 300}}
  - {kind: spider, at: [6.5, 6.5], set: {think: 0.05}}
script:
  - {t: 2, run_to: [1.5, 1.5]}
  - {t: 12, hit: 1}
  - {t: 13, hit: 3}
  - {t: 15, run_to: [14.5, 1.5]}
  - {t: 30, place: [1.5, 6.5]}
  - {t: 50, run_to: [9.5, 4.5]}
  - {t: 70, place: [14.5, 6.5]}
