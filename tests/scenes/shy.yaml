# A shy monster is baited, caught, digs itself out, and then lives through a day and a night.
seed: 5
seconds: 400
look: meadow
map: |
  ###############
  #..........T..#
  #.~~..........#
  #.~~#.......b.#
  #...#.........#
  #...#......*..#
  #.L...........#
  #.........b...#
  ###############
hero: {at: [3.5, 4.5]}
monsters:
  - {kind: shy, at: [12.5, 4.5], facing: 180, needs: {hunger: 70}, set: {aggro: 3, give_up: 4.5}}
animals:
  - {kind: butterfly, at: [6.5, 2]}
script:
  - {t: 0.5, bait: [8.5, 4.5]}
  - {t: 1, basket: [8.5, 4.5]}
  - {t: 90, run_to: [12.5, 6.5]}
  - {t: 100, run_to: [1.5, 1.5]}
