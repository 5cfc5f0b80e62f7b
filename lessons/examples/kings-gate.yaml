format: 1
map: |
  ###############
  #.........#...#
  #..#...#..#...#
  #.........#...#
  #.........G...#
  #.........#...#
  #..#...#..#...#
  #.........#...#
  ###############
hero: {at: [1.5, 4.5]}
monsters:
  - {kind: king, at: [8.5, 4.5], facing: 180, guardian: descent}
things:
  - {kind: gem, at: [12.5, 2.5]}
  - {kind: well, at: [12.5, 4.5]}
  - {kind: gem, at: [12.5, 6.5]}
page:
  title: The king's gate
  text: The king keeps the gate shut. Hit him with your sword, and step aside when he winds up!
  drag: run
  tools: [sword]
challenge:
  text: Get into the treasure room.
  goals:
    - {label: Open a gate, when: gates_open > 0}
    - {label: Get all gems, when: gems_left == 0}
solution:
  - run_to: [7.5, 4.5]
  - until: distance < 1.3
  - swing: true
  - wait: 0.5
  - until: distance < 1.3
  - swing: true
  - wait: 0.5
  - until: distance < 1.3
  - swing: true
  - wait: 0.5
  - run_to: [12.5, 2.5]
  - run_to: [12.5, 6.5]
  - wait: 0.5
kinds:
  king:
    based_on: octonaut
    label: King Wobble
    profile: {health: 12, damage: 6, wind_up: 0.9}
