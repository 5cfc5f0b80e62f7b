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
page:
  title: boxes/hit-box
  age: 8
  text: An arrow cannot see the picture. It only tests the **hit box**. This one is much too big, and that feels unfair. Pull
    its corner!
  more: "One figure has four boxes, all centred on its feet. With tiles of 16 pixels, the **picture box** is 16 × 30. The
    **draw box** is 24 × 32, so that waving arms fit in. The **wall box** is 4 high and as wide as the feet.\nA good **hit
    box** is 12 × 24, a little smaller than the picture. Players love a lucky escape, but they get cross about a hit that
    they could not see."
  teacher:
    aim: What a game shows and what it tests are two different things, and the maker chooses both.
    question: Which annoys you more, a hit that looked like a miss or a miss that looked like a hit?
    mistake: “The hit box should be exactly as big as the picture.”
    answer: Usually the hit, so hit boxes are smaller than the picture. Any from 17 to 25 high and up to 16 wide wins, such
      as 12 × 24. After each change, wait for all three arrows.
  view: hit-box
  instruments: [hit-box-tests]
challenge:
  text: Make one fair hit box for all three arrows.
  in_order: true
  goals:
  - {label: 'Hair: miss', when: hair_missed}
  - {label: 'Nose: hit', when: [hair_missed, nose_hit]}
  - {label: 'Beside you: miss', when: [hair_missed, nose_hit, beside_missed]}
solution:
- {until: nose_hit}
- set: {hit_width: 12, hit_height: 24}
- {until: [hair_missed, nose_hit, beside_missed]}
- {wait: 0.5}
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
