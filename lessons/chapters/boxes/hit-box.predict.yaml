format: 1
question: Three arrows fly along the dotted lines. Which of them hit?
hint: Forget the picture. Which dotted lines cross the blue hit box?
why: An arrow cannot see the picture. It hits if its line crosses the hit box, and only then.
vary:
  wide: [8, 12, 14, 24, 28]
  high: [10, 12, 14, 21, 23, 30, 33]
scene:
  toy:
    kind: arrows
    set:
      {picture_width: 16, picture_height: 30, draw_width: 24, draw_height: 32,
       wall_width: =wide, wall_height: =high, hit_width: =wide, hit_height: =high, chosen: 2}
  page: {view: hit-box}
then: [until: beside_missed]
stop: beside_hit
choices:
  - {label: None, when: [hair_missed, nose_missed, beside_missed]}
  - {label: Only nose, when: [hair_missed, nose_hit, beside_missed]}
  - {label: Nose and hair, when: [hair_hit, nose_hit, beside_missed]}
  - {label: All three, when: [hair_hit, nose_hit, beside_hit]}
