format: 1
hint: It knows only what it has stored, and what it senses now. Can it sense you near the spot?
vary:
  y: [2.5, 3.5, 4.5, 5.5]
  later: [4, 5, 6]
facts: ["It goes back after **{return_time} s**"]
scene:
  look: meadow
  time: day
  map: |
    ###############
    #.............#
    #..#.......*..#
    #..#..........#
    #..#....b.....#
    #..#..........#
    #............b#
    #.............#
    ###############
  rules:
    {hunger_rate: 0, thirst_rate: 0, sleep_rate: 0, meal_time: 16, regrow_time: 600, return_time: =later,
     hero_speed: 5, calm_time: 1.5}
  hero: {at: [1.7, =y]}
  monsters:
    - kind: shy
      at: [8.5, 4.5]
      diet: plants
      needs: {hunger: 75}
      set: {aggro: 3, give_up: 4, wander_speed: 2.4, short_rest: 600, long_rest: 600}
  page: {show: [cone, label], instruments: [remembered]}
before: [until: munching, wait: 3, head_for: [7.1, 4.5], until: dropped_food, run_to: [6.5, 4.5], wait: 0.4]
cases:
  - question: It has dropped its berry. You leave it there, and hide far away. What happens?
    why: It has stored the spot, and nothing warns it off. So it comes back for its berry.
    only: fetched > 0
    then: [run_to: [3.5, 6.5], run_to: [1.7, =y], until: not left_something]
  - question: It has dropped its berry. You take it, and hide far away. What happens?
    why: >-
      It cannot know that the berry is gone. It only has the spot in its memory, so it comes to
      look.
    only: [fetched == 0, forgotten == 0]
    then: [run_to: [8.5, 4.5], run_to: [3.5, 6.5], run_to: [1.7, =y], until: not left_something]
  - question: It has dropped its berry. You wait right beside the spot. What happens?
    why: It notices you near the spot, and forgets the spot for good.
    only: forgotten > 0
    then: [run_to: [7.3, 4.5], until: not left_something]
linger: 0.5
choices:
  - {label: It fetches the berry, when: fetched > 0}
  - {label: "It finds nothing", when: [fetched == 0, forgotten == 0]}
  - {label: It gives the spot up, when: forgotten > 0}
