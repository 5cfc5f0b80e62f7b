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
# Dinner is long enough for a slow reader, and no second berry grows to distract it.
rules:
  {hunger_rate: 6, starving_at: 1000, thirst_rate: 0, sleep_rate: 0, meal_time: 180, regrow_time: 3600,
   found_range: 2, return_time: 12}
page:
  title: My berry!
  age: 8
  text: >-
    Walk up to it at dinner, and it drops its berry. Leave the berry there! It keeps the spot in its
    **memory**. After {return_time} seconds it comes back, if you stay away.
  more: >-
    It stores just two things: where it left its food, and when it got away.

    It cannot know whether the berry is still there. Step on the berry to take it, and the monster
    still comes to look.

    If it senses you within {back_off} cells of the spot, it forgets the spot for good.
  teacher:
    aim: A monster acts on what it has stored, which need not be what is true now.
    question: Somebody has taken the berry. Will it still come back? Why?
    mistake: “The computer knows that the berry is gone, so the monster knows it too.”
    answer: >-
      It still comes, because it only knows what it has sensed. To win, startle it while it holds
      the berry, and then wait behind the wall.
  show: [cone, label, path]
  instruments: [remembered, new_round]
challenge:
  text: Startle it at dinner. Then let it fetch its berry.
  in_order: true
  goals:
    - {label: Berry dropped, when: dropped_food}
    - {label: Berry fetched, when: fetched >= 1}
  hints:
    - Wait until it sits in its bush and eats. Then go close, but do not touch it.
    - As soon as it runs, go back behind the wall. Wait there until the yellow clock is full.
  wrong_ways:
    - when: [left_something, not dropped_food]
      at_goal: 2
      then: end
      say: You stepped on its berry, and took it. Next time, stop a step away!
      steps: [until: munching, run_to: [8.5, 4.5]]
    - when: forgotten > 0
      then: end
      say: It noticed you near the spot, and gave it up. Wait farther away!
      steps: [until: munching, run_to: [7.1, 4.5], wait: 60]
    - when: munching
      hold: 12
      at_goal: 1
      say: It feels safe in its bush. Go closer, until it jumps!
      steps: [tap: start, wait: 30]
    - when: meals >= 1
      at_goal: 1
      then: end
      say: It has eaten its berry up. Next time, startle it sooner!
      steps: [tap: start, until: meals >= 1]
solution:
  - until: munching
  - wait: 1
  - run_to: [7.1, 4.5]
  - until: in flee
  - run_to: [1.7, 3]
  - until: fetched >= 1
  - wait: 1.5
