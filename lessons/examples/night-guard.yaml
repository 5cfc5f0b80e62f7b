format: 1
map: |
  ###############
  #..#..........#
  #..#..........#
  #..#..#####...#
  #.....#####...#
  #..#..#####.#.#
  #..#........#.#
  #..#........#.#
  ###############
look: sand
hero: {at: [1.5, 6.5]}
monsters:
  - kind: guard
    at: [4.5, 1.5]
    route: [[4.5, 1.5], [11.5, 1.5], [11.5, 7.5], [4.5, 7.5]]
things:
  - {kind: gem, at: [8.5, 2.5]}
  - {kind: door, at: [13.5, 7.5]}
page:
  title: The guard's round
  text: The guard always walks the same way. Watch it first, and then sneak along behind it!
  drag: run
challenge:
  text: Get the gem and get out, unnoticed.
  in_order: true
  goals:
    - {label: Get all gems, when: gems_left == 0}
    - {label: Reach the door, when: at_door}
  lost: {when: alarms > 0, text: You were noticed. Try another way!}
solution:
  - run_to: [2.5, 4.5]
  - until: corners >= 3
  - run_to: [8.5, 2.5]
  - run_to: [13.5, 7.5]
  - wait: 0.5
kinds:
  guard:
    based_on: shraps
    label: Sergeant Snip
    brain: sentry
    profile: {wander_speed: 2, aggro: 4.5, hearing: 1}
