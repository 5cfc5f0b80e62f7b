format: 1
map: |
  #############
  #...........#
  #...........#
  #...........#
  #...........#
  #...........#
  #...........#
  #############
hero: {at: [7.9, 4]}
monsters:
- {kind: spider, at: [4.5, 4], set: {short_rest: 600, long_rest: 600, give_up: 12}}
page:
  title: fair/wind-up
  age: 8
  text: Before it bites, the floor turns red. That warning is a **telegraph**. Let the spider come close, then run! Each miss
    speeds up time.
  more: "The spider winds up for {base_wind_up} s. It stands still and cannot change its mind. Only at the very end does the
    game test whether you are within {reach} cells. Then comes a **cooldown** of {cooldown} s.\nPeople need about a quarter
    of a second to react. So a short wind-up feels unfair, even if the rules allow a dodge."
  teacher:
    aim: A fair attack is announced, and it is tested only when it lands.
    question: When does the game decide whether the bite hits?
    mistake: “Once the floor is red, I am already caught.”
    answer: At the end of the wind-up. Stand still until the floor turns red, then run straight away from the spider. Switch
      the wind-up off to feel the difference.
  show: [label, health]
  drag: run
  slow_start: true
  instruments: [attack_clock, controls, close_up]
  controls:
  - {knob: telegraph, switch: true}
challenge:
  text: Make it miss three times in a row.
  in_order: true
  goals:
  - {label: One miss, when: dodges_in_a_row >= 1}
  - {label: Two in a row, when: dodges_in_a_row >= 2}
  - {label: Three in a row, when: dodges_in_a_row >= 3}
solution:
- {run_to: [7.2, 4]}
- {dodge: true}
- {until: dodges_in_a_row >= 1}
- {dodge: true}
- {until: dodges_in_a_row >= 2}
- {dodge: true}
- {until: dodges_in_a_row >= 3}
