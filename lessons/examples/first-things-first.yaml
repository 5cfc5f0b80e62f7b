format: 1
map: |
  ###############
  #.....~~~.....#
  #..#..~~~..#..#
  #.....===.....#
  #..#..~~~..#..#
  #.....~~~.....#
  ##G###~~~######
  #.....~~~.....#
  ###############
look: ice
hero: {at: [1.5, 1.5]}
monsters:
  - {kind: triangle, at: [11.5, 7.5], facing: 270}
  - {kind: snake, at: [10.5, 1.5], facing: 0}
things:
  - {kind: plate, at: [13.5, 5.5]}
  - {kind: flag, at: [5.5, 7.5]}
  - {kind: door, at: [13.5, 1.5]}
page:
  title: First things first
  text: The flag lies behind a gate. What opens it? Follow the numbers!
  drag: run
  tools: [sword]
challenge:
  text: Do these three, one after the other.
  in_order: true
  goals:
    - {label: Press a plate, when: hero_on_plate}
    - {label: Bring the flag home, when: hero_brought > 0}
    - {label: Reach the door, when: at_door}
solution:
  - run_to: [13.5, 5.5]
  - run_to: [5.5, 7.5]
  - run_to: [1.5, 1.5]
  - run_to: [13.5, 1.5]
  - wait: 0.5
