format: 1
map: |
  ###############
  #...~~...~~...#
  #...~~~~~~~...#
  #.............#
  #...#..#..#...#
  #.............#
  #...~~~~~~~...#
  #...~~...~~...#
  ###############
hero: {at: [1.5, 4.5]}
monsters:
  - {kind: fire-face, at: [7.5, 1.5], facing: 90}
  - {kind: frost-face, at: [7.5, 7.5], facing: 270}
things:
  - {kind: door, at: [13.5, 4.5]}
page:
  title: Fire and ice
  text: They aim at where you will be. Stop, turn, and hide behind the pillars!
  drag: run
challenge:
  text: Get across without being hit.
  goals:
    - {label: Reach the door, when: at_door}
  lost: {when: hero_hurt, text: Ouch! Try again.}
solution:
  - run_to: [5.5, 3.5]
  - until: aim_locked
  - run_to: [13.5, 3.5]
  - run_to: [13.5, 4.5]
  - wait: 0.5
