format: 1
question: >-
  You walk straight to the right, and walls push back the box that you see. How far do you get?
hint: Only the box has to fit, not the picture. Compare its height with each passage.
why: >-
  The head may pass in front of a wall. You get stuck only where the box is higher than the passage.
vary:
  # 0 is the picture box, 2 the hit box and 3 the wall box.
  box: [0, 2, 3]
  start: [1.8, 2.3, 2.8]
  plan:
    - |
      ###############
      #....#...#....#
      #....#...#....#
      #....#...#....#
      #....#........#
      #.............#
      ###############
    - |
      ###############
      #....#...#....#
      #....#...#....#
      #....#...#....#
      #........#....#
      #.............#
      ###############
    - |
      ###############
      #....#...#....#
      #....#...#....#
      #........#....#
      #........#....#
      #.............#
      ###############
    - |
      ###############
      #....#...#....#
      #....#...#....#
      #....#........#
      #.............#
      #.............#
      ###############
    - |
      ###############
      #....#...#....#
      #....#...#....#
      #....#........#
      #....#........#
      #.............#
      ###############
scene:
  map: =plan
  toy:
    kind: door
    set:
      {start_x: =start, start_y: 5.95, chest_x: 13.3, chest_y: 5.9, door_x: 12.5, door_y: 1, friend_x: 11.3,
       friend_y: 2.4, chosen: =box}
  page: {view: door}
then: [set: {target_x: 13, target_y: 5.95}, wait: 2.6]
choices:
  - {label: To the first wall, when: feet_x < 5.5}
  - {label: To the second wall, when: [feet_x > 6, feet_x < 9.5]}
  - {label: To the chest, when: has_key}
