# A spider notices the hero, bites once, is hit, and loses the hero.
format: 1
seed: 7
seconds: 8
map: |
  ##############
  #....#.......#
  #............#
  ##############
hero: {at: [7.5, 1.5]}
monsters:
  - kind: spider
    at: [2.5, 1.5]
    facing: 0
    level: 1
    set: {chase_speed: 2.0}
script:
  - {t: 0.5, place: [4.5, 1.5]}
  - {t: 3.0, hit: 0}
  - {t: 3.2, run_to: [12.5, 2.5]}
