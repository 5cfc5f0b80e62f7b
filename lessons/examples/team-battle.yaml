format: 1
map: |
  ###############
  #......~......#
  #..#...=...#..#
  #......~......#
  #......=......#
  #......=......#
  #..#...~...#..#
  #......~......#
  ###############
look: swamp
hero: {at: [1.5, 4.5]}
monsters:
  - {kind: spider, at: [4.5, 4.5], team: hero, set: {aggro: 8, give_up: 12, health: 70, damage: 4}}
  - {kind: spider, at: [4.5, 2.5], team: hero, set: {aggro: 8, give_up: 12, health: 70, damage: 4}}
  - {kind: snake, at: [10.5, 2.5], facing: 180, set: {aggro: 8, give_up: 12, health: 50, damage: 6}}
  - {kind: snake, at: [10.5, 4.5], facing: 180, set: {aggro: 8, give_up: 12, health: 50, damage: 6}}
  - {kind: snake, at: [11.5, 5.5], facing: 180, set: {aggro: 8, give_up: 12, health: 50, damage: 6}}
page:
  title: Spiders against snakes
  text: The spiders are on your team, and they are one short. Without you they will lose the bridge!
  drag: run
  show: [label, health]
  tools: [sword]
challenge:
  text: Help your team to win.
  goals:
    - {label: "Team {who} wins", when: [monster == 0, foes_left == 0]}
solution:
  - wait: 1.5
  - fight: 3
  - fight: 2
  - fight: 4
  - wait: 0.5
