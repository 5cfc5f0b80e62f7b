format: 1
look: sand
map: |
  ###############
  #.............#
  #.~~~~~~~~~~~.#
  #.~~~~~~~~~~~.#
  #.~~~~~~~~~~~.#
  #.~~~~~~~~~~~.#
  #.~~~~~~~~~~~.#
  #.............#
  ###############
hero: {at: [4.5, 1.5]}
monsters:
- {kind: spider, at: [2, 1.5], set: {chase_speed: 3.6, aggro: 20, give_up: 20}}
script:
- {t: 0, place: [4.5, 1.5]}
toy:
  kind: race
  set: {race_length: 20}
page:
  title: fair/race
  age: 8
  text: 'Here the hero runs laps all alone, at {hero_speed} cells a second. You choose how fast the spider is. A good monster
    is almost too fast: it is exciting, but you can still get away.'
  more: "Only the difference between the two speeds matters. A spider that is 0.2 cells a second faster gains 4 cells in 20
    seconds. A slower one falls further and further behind.\nThe spider also gains a little at each corner, because it runs
    straight at you and takes the inside. So game makers keep it a bit slower than the hero."
  teacher:
    aim: Whether you can escape depends on the difference between two speeds.
    question: The spider is only a tiny bit faster than you. Does a head start save you?
    mistake: “A head start is enough, even against a faster spider.”
    answer: No, it only delays the catch. The fastest spider that stays behind has the hero's own speed, {hero_speed} cells
      a second. Predict each race before it ends.
  show: [label, path]
  instruments: [race_board, controls, close_up]
  controls:
  - {knob: chase_speed, from: 2.4, to: 3.6}
challenge:
  text: Find the fastest spider that cannot reach you in {race_length} seconds.
  goals:
  - label: Got away from the fastest one
    when: [race_time >= race_length, not caught, chase_speed >= hero_speed]
solution:
- {until: caught}
- {wait: 1}
- set: {chase_speed: 2.8}
- {until: race_time >= race_length}
- {wait: 0.1}
