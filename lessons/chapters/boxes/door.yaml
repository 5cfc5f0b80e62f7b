format: 1
map: |
  ###############
  ###############
  #.............#
  #.............#
  #####.#########
  #.......#######
  #.............#
  #.......#######
  ###############
toy:
  kind: door
  set:
    start_x: 2.8
    start_y: 7.1
    chest_x: 13.4
    chest_y: 6.8
    door_x: 5.5
    door_y: 5
    friend_x: 10.5
    friend_y: 3.4
page:
  title: Stuck in the door
  age: 8
  text: >-
    Walls push back one of your boxes. The passage to the chest is 16 high. Which box fits in? Each
    button shows width × height. Pick one, and walk!
  more: >-
    We look at the room from above and a little from the front. Only the feet are on the floor, so
    the head may be in front of a wall. That is why the **wall box** is so flat. When it touches the
    door's lower edge, the door takes you through.

    For walls, just touching does not count: the tests use ≥ and ≤. The game moves you along x
    first and then along y. So you slide along a wall and never stick to it. The spiders walk in
    just the same way.
  teacher:
    aim: Each job needs its own box. For walls, only the patch of floor under the feet matters.
    question: The passage is one tile high, which is 16 pixels. Which boxes fit in?
    mistake: “The whole figure has to bump into walls.”
    answer: >-
      Only the wall box, which is 4 pixels high. The hit box is narrow enough for the door, but too
      tall for the passage. The other two are too wide for the door as well.
  view: door
  instruments: [door-tests]
challenge:
  text: Fetch the key from the chest. Then visit your friend.
  in_order: true
  goals:
    - {label: Chest, when: has_key}
    - {label: Door, when: door_is_open}
    - {label: Friend, when: has_met}
  hints:
    - Which part of you is really on the floor?
    - The second number on a button is the height. It must be less than 16.
  wrong_ways:
    - when: [is_too_tall, not has_key]
      hold: 0.3
      say: This box is {box_height} high, and the passage only 16. Compare before you pick!
      steps: [drag: {widget: hero, x: {target_x: 10}, y: {target_y: 6.6}, within: 0.3}, wait: 3]
    - when: [misfits >= 3, not has_key]
      then: end
      say: Three boxes were too tall. Start again, and pick one that is lower than 16.
      steps:
        - drag: {widget: hero, x: {target_x: 10}, y: {target_y: 6.6}, within: 0.3}
        - wait: 2
        - tap: figure box 1
        - drag: {widget: hero, x: {target_x: 10}, y: {target_y: 6.6}, within: 0.3}
        - wait: 2
        - tap: figure box 2
        - drag: {widget: hero, x: {target_x: 10}, y: {target_y: 6.6}, within: 0.3}
        - wait: 2
solution:
  - wait: 0.4
  - set: {target_x: 13, target_y: 6.6}
  - wait: 1.8
  - set: {chosen: 3}
  - set: {target_x: 13, target_y: 6.6}
  - until: has_key
  - wait: 0.5
  - set: {target_x: 5.5, target_y: 6.5}
  - until: feet_x < 5.6
  - set: {target_y: 5}
  - until: [door_is_open, not is_passing]
  - set: {target_x: 10.5, target_y: 3.3}
  - until: has_met
  - wait: 0.5
plan:
  - tap: figure box 3
  - drag: {widget: hero, x: {target_x: 13}, y: {target_y: 6.6}, within: 0.3}
  - until: has_key
  - drag: {widget: hero, x: {target_x: 5.5}, y: {target_y: 6.5}, within: 0.2}
  - until: feet_x < 5.9
  - pointer:
      - repeat: {until: feet_y < 4, steps: [tap: {widget: floor, at: [0.367, 0.4]}, wait: 1]}
  - keys: [hold: {key: up, until: feet_y < 4}]
  - drag: {widget: hero, x: {target_x: 10.5}, y: {target_y: 3.3}, within: 0.3}
  - wait: 3
