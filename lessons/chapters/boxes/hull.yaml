format: 1
toy:
  kind: hull
  set: {pencil_x: 66, pencil_y: 50, turn: 350, balloon_x: 138, balloon_y: 34}
page:
  title: A box full of air
  age: 10
  text: >-
    The box round a slanted pencil is mostly air. An **outline** fits better. If a straight gap runs
    between two outlines, they miss. Turn the pencil, and drag the balloon!
  more: >-
    An outline with no dents is called **convex**. Two convex outlines miss each other exactly when
    a straight gap fits between them. The game need not try every direction, only the direction of
    each edge. This is the **separating axis test**.

    The pencil has 5 edges and the balloon has 8. That is more work than four tests. So games ask
    the boxes first, and ask the outlines only if the boxes say hit.
  teacher:
    aim: A simple model is quick but sometimes wrong. A closer one takes more work.
    question: Can the outlines say hit while the boxes say miss?
    mistake: “If the boxes overlap, the things touch.”
    answer: >-
      No, because each outline lies inside its box. Turn the pencil to about 45°, where its box
      holds the most air, and drag the balloon into an empty corner.
  view: hull
  instruments: [hull-tests]
challenge:
  text: Fool the boxes! Then fit the whole balloon into box A.
  goals:
    - {label: "Boxes hit, outlines miss", when: [boxes_hit, not outlines_hit], hold: 1.5}
    - {label: "In A, not touching", when: [is_inside, not outlines_hit], hold: 1}
  hints:
    - When does the pencil's box hold the most air?
    - Turn the pencil to a steep slant. Then drag the balloon into an empty corner.
  wrong_ways:
    - when: outlines_hit
      hold: 2.5
      say: Now they really touch. Look for a corner of box A with only air in it.
      steps: [drag: {widget: shape 1, x: {balloon_x: 70}, y: {balloon_y: 50}, within: 3}, wait: 3]
    - when: [boxes_hit, not outlines_hit, not is_inside]
      hold: 5
      at_goal: 2
      say: The balloon still sticks out of box A. A slanted pencil leaves more room.
      steps: [drag: {widget: shape 1, x: {balloon_x: 96}, y: {balloon_y: 70}, within: 2}, wait: 8]
solution:
  - wait: 0.4
  - set: {turn: 315}
  - wait: 0.4
  - set: {balloon_x: 101, balloon_y: 66}
  - wait: 1.8
  - set: {balloon_x: 82, balloon_y: 70}
  - wait: 1.4
plan:
  - pointer: [drag: {widget: turn, -y: {turn: 315}, within: 4}]
  - keys: [focus: turn, press: {key: left, times: 7}]
  - drag: {widget: shape 1, x: {balloon_x: 83}, y: {balloon_y: 70}, within: 1}
  - wait: 2
