format: 1
map: |
  ###############
  #...~~~~~.....#
  #.............#
  #.............#
  #.............#
  #...##........#
  #...##...~~...#
  #........~~...#
  ###############
hero: {at: [2.5, 2.5]}
monsters:
- {kind: spider, at: [11.5, 3.5], facing: 180}
page:
  title: Björns Höhle
  tools: [sword]
  drag: run
things:
- {kind: door, at: [6.5, 7.5]}
challenge:
  text: 'Get out: quick, #1!'
  goals:
  - {label: Reach the door, when: at_door}
solution:
- {wait: 0.117}
- {head_for: [2.5, 2.5]}
- {wait: 0.083}
- {head_for: [3.5, 4.5]}
- {wait: 0.133}
- {head_for: [2.7, 3.5]}
- {wait: 0.4}
- {head_for: [2.7, 4.1]}
- {wait: 0.083}
- {head_for: [6.5, 7.5]}
- {wait: 2.733}
