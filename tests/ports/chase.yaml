# Many turns, paths and blows, so that any difference in rounding shows in the hash.
format: 1
seed: 11
seconds: 60
map: |
  ####################
  #......#...........#
  #......#...~~~.....#
  #..........~~~..#..#
  #...##..........#..#
  #...##.....#.......#
  #..........#.......#
  ####################
hero: {at: [18.3, 6.4]}
monsters:
  - {kind: spider, at: [2.5, 1.5], facing: 37}
  - {kind: spider, at: [9.3, 5.1], facing: 200, level: 3}
  - {kind: spider, at: [15.5, 1.5], level: 7, set: {chase_speed: 1.7}}
script:
  - {t: 2, run_to: [1.5, 6.5]}
  - {t: 6, hit: 1}
  - {t: 9, run_to: [17.7, 1.3]}
  - {t: 15, hit: 2}
  - {t: 16, run_to: [3.1, 2.2]}
  - {t: 25, place: [18.5, 6.5]}
