format: 1
look: meadow
time: night
map: |
  ###############
  #.............#
  #..#.......*..#
  #..#..........#
  #.......b.....#
  #.............#
  #..L.........b#
  #.........b...#
  ###############
hero: {at: [1.7, 3]}
monsters:
- kind: shy
  at: [8.5, 4.5]
  diet: plants
  needs: {hunger: 95}
  set: {aggro: 3, give_up: 4, wander_speed: 1.8, short_rest: 600, long_rest: 600}
rules:
  hunger_rate: 6
  starving_at: 1000
  thirst_rate: 0
  sleep_rate: 0
  meal_time: 16
  regrow_time: 45
page:
  title: shy/return
  age: 8
  text: Startle it at dinner, and it drops its berry. But it keeps the spot in its **memory**. After {return_time} seconds
    it comes back, if you stay away.
  more: "It stores just two things: where it left its food, and when it got away.\nIt cannot know whether the berry is still
    there. Step on the berry to take it, and the monster still comes to look.\nIf it senses you within {back_off} cells of
    the spot, it forgets the spot for good."
  teacher:
    aim: A monster acts on what it has stored, which need not be what is true now.
    question: Somebody has taken the berry. Will it still come back? Why?
    mistake: “The computer knows that the berry is gone, so the monster knows it too.”
    answer: It still comes, because it only knows what it has sensed. To win, startle it while it holds the berry, and then
      wait behind the wall.
  show: [cone, label, path]
  instruments: [remembered, new_round]
challenge:
  text: Startle it at dinner. Then let it fetch its berry.
  in_order: true
  goals:
  - {label: Berry dropped, when: dropped_food}
  - {label: Berry fetched, when: fetched >= 1}
  lost: {when: forgotten > 0, text: 'It noticed you near the spot, and gave it up. Wait farther away!'}
solution:
- {until: munching}
- {wait: 1}
- {run_to: [7.1, 4.5]}
- {until: in flee}
- {run_to: [1.7, 3]}
- {until: fetched >= 1}
- {wait: 1.5}
