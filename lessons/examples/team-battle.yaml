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
  - {kind: spider, at: [5.5, 4.5], team: hero}
  - {kind: spider, at: [5.5, 2.5], team: hero}
  - {kind: snake, at: [9.5, 2.5], facing: 180}
  - {kind: snake, at: [9.5, 4.5], facing: 180}
  - {kind: snake, at: [11.5, 5.5], facing: 180}
page:
  title: Spiders against snakes
  text: The spiders are on your team, and they are one short. Without you they will lose the bridge!
  drag: run
  tools: [sword]
challenge:
  text: Help your team to win.
  goals:
    - {label: "Team {who} wins", when: [monster == 0, foes_left == 0]}
solution:
  - fight: 3
  - fight: 2
  - fight: 4
  - wait: 0.5
