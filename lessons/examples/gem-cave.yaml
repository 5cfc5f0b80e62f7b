format: 1
map: |
  ###############
  #.....#.......#
  #.....#..~~~..#
  #..#.....~~~..#
  #..#..........#
  #..####...#...#
  #.........#...#
  #.........#...#
  ###############
look: cellar
hero: {at: [1.5, 1.5]}
monsters:
  - {kind: crystal-spider, at: [7.5, 4.5], facing: 0}
  - {kind: grass-snake, at: [12.5, 4.5], facing: 180}
things:
  - {kind: gem, at: [4.5, 4.5]}
  - {kind: gem, at: [13.5, 1.5]}
  - {kind: gem, at: [8.5, 7.5]}
  - {kind: door, at: [12.5, 7.5]}
page:
  title: The gem cave
  text: Three gems lie in the dark, and two hunters watch over them. Keep moving!
  drag: run
  tools: [sword]
challenge:
  text: Fetch the treasure, and then get out.
  in_order: true
  goals:
    - {label: Get all gems, when: gems_left == 0}
    - {label: Reach the door, when: at_door}
solution:
  - run_to: [1.5, 6.5]
  - run_to: [8.5, 7.5]
  - run_to: [4.5, 4.5]
  - run_to: [8.5, 1.5]
  - run_to: [13.5, 1.5]
  - run_to: [12.5, 7.5]
  - wait: 0.5
