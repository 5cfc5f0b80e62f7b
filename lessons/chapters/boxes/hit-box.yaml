format: 1
toy:
  kind: arrows
  set:
    picture_width: 16
    picture_height: 30
    draw_width: 24
    draw_height: 32
    hit_width: 28
    hit_height: 33
    wall_width: 10
    wall_height: 4
    chosen: 2
    shoots_at_ear: 1
page:
  title: That was only my hair!
  age: 8
  text: >-
    An arrow cannot see the picture. It only tests the **hit box**. This one is much too big, and
    that feels unfair. Pull its corner!
  more: >-
    One figure has four boxes, all centred on its feet. With tiles of 16 pixels, the **picture box**
    is 16 × 30. The **draw box** is 24 × 32, so that waving arms fit in. The **wall box** is 4 high
    and as wide as the feet.

    A good **hit box** is 12 × 24, a little smaller than the picture. Players love a lucky escape,
    but they get cross about a hit that they could not see.
  teacher:
    aim: What a game shows and what it tests are two different things, and the maker chooses both.
    question: Which annoys you more, a hit that looked like a miss or a miss that looked like a hit?
    mistake: “The hit box should be exactly as big as the picture.”
    answer: >-
      Usually the hit, so hit boxes are smaller than the picture. Any from 17 to 25 high and 10 to
      16 wide wins, such as 12 × 24. After each change, wait for all four arrows.
  view: hit-box
  instruments: [hit-box-tests]
challenge:
  text: Make one hit box that is fair for all four arrows.
  in_order: true
  goals:
    - {label: "Hair: miss", when: hair_missed}
    - {label: "Face: hit", when: [hair_missed, nose_hit, ear_hit]}
    - {label: All fair, when: [hair_missed, nose_hit, ear_hit, beside_missed]}
  hints:
    - Which dotted lines cross the face? Only those may cross the box.
    - Make the box as wide as the face, and stop below the hair. Then wait.
  wrong_ways:
    - when: not hit_box_is_chosen
      hold: 6
      say: Arrows do not care about this box. Tap “Hit box” below.
      steps: [tap: figure box 0, wait: 7]
    - when: nose_missed
      hold: 0.1
      say: An arrow flew right through the nose. Make the box taller.
      steps: [drag: {widget: corner, -x: {hit_width: 12}, -y: {hit_height: 10}, within: 1}, wait: 14]
    - when: ear_missed
      hold: 0.1
      say: An arrow flew right through the ear. Make the box wider.
      steps: [drag: {widget: corner, -x: {hit_width: 4}, -y: {hit_height: 19}, within: 1}, wait: 14]
    - when: [hair_hit, hit_width < 28]
      hold: 0.1
      say: A hit in the hair still counts. Make the box lower.
      steps: [drag: {widget: corner, -x: {hit_width: 16}, -y: {hit_height: 30}, within: 1}, wait: 14]
    - when: [beside_hit, hair_missed]
      hold: 0.1
      say: An arrow hit the air beside you. Make the box narrower.
      steps: [drag: {widget: corner, -x: {hit_width: 24}, -y: {hit_height: 22}, within: 1}, wait: 14]
solution:
  - until: nose_hit
  - set: {hit_width: 12, hit_height: 24}
  - until: [hair_missed, nose_hit, ear_hit, beside_missed]
  - wait: 0.5
plan:
  - drag: {widget: corner, -x: {hit_width: 12}, -y: {hit_height: 23}, within: 1}
  - wait: 14
