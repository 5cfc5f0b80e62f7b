map: |
  ....#.......
  ....#.......
  ............
hero: {at: [6.5, 2.5]}
monsters:
- {kind: shy, at: [11.5, 0.5]}
things:
- {kind: bait, at: [8.5, 1.5]}
- {kind: cage, at: [8.5, 1.5]}
challenge:
  text: Can you do it?
  goals:
  - {label: Catch a monster, when: trapped}
solution:
- {wait: 0.117}
- {head_for: [1.5, 0.5]}
- {wait: 12.067}
page:
  tools: [sword]
  title: Trap
