format: 1
map: |
  ###############
  #.............#
  #.............#
  #.............#
  #.............#
  #...##........#
  #...##...~~...#
  #........~~...#
  ###############
hero: {at: [2.5, 2.5]}
monsters:
- {kind: my-monster-1, at: [11.5, 3.5], facing: 180}
page:
  title: Own kind
  tools: [sword]
  drag: run
kinds:
  my-monster-1:
    based_on: fire-cat
    label: Blöm
    skin: oklch(78% 0.17 145)
    hide: [nose]
    attacks: [leap, shove]
    profile: {health: 100}
things:
- {kind: gem, at: [3.5, 3.5]}
- {kind: door, at: [7.5, 7.5]}
challenge:
  text: Can you do it?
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
- {head_for: [7.5, 7.5]}
- {wait: 2.8}
