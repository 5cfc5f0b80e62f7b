format: 1
map: |
  #################
  #.......#.......#
  #..#....#.#...#.#
  #..#....#.......#
  #...............#
  #.####..#.......#
  #....#..#.#...#.#
  #....#..#.......#
  #################
look: fire
hero: {at: [1.5, 1.5]}
monsters:
  - {kind: boss, at: [13.5, 4.5], facing: 180}
  - {kind: spider, at: [6.5, 6.5], facing: 270}
things:
  - {kind: key, at: [4.5, 7.5]}
  - {kind: locked_door, at: [8.5, 4.5]}
  - {kind: gem, at: [15.5, 4.5]}
page:
  title: Two rooms and a boss
  text: The boss waits behind a locked door. Find the key first. The little spider does not count!
  drag: run
  tools: [sword]
challenge:
  text: Get into the second room, and win there.
  goals:
    - {label: Get the key, when: hero_has_key}
    - {label: Open all locks, when: doors_locked == 0}
    - {label: "Beat {who}", when: [monster == 0, beaten]}
solution:
  - run_to: [4.5, 7.5]
  - run_to: [1.5, 4.5]
  - run_to: [7.5, 4.5]
  - fight: 1
  - fight: 0
  - wait: 0.5
kinds:
  boss:
    based_on: fire-cat
    label: Queen Ember
    profile: {health: 24, damage: 8, wind_up: 0.9, size: 1.4}
