format: 1
map: |
  ###############
  #.............#
  #.....~~~.~~~.#
  #.....~.....~.#
  #...........~.#
  #.....~.....~.#
  #.....~~~~.~~.#
  #.............#
  ###############
hero: {at: [10.5, 4.5]}
monsters:
  - kind: spider
    at: [3, 4.5]
    set: {aggro: 5.5, give_up: 8, short_rest: 600, long_rest: 600}
numbers: {stay: 10}
page:
  title: Your own island
  age: 8
  text: >-
    This spider cannot swim. Tap the bridges to sink them, then let it see you! With no way to you,
    it runs to the **nearest spot** that it can reach.
  more: >-
    The game sorts the floor into patches that hang together. If you are on another patch, the
    spider knows at once that no search can get to you.

    A monster that just stood still would look broken. So it picks the closest spot on its own
    patch. Walk round your island, and it follows along the shore.
  teacher:
    aim: Seeing a goal and reaching it are different things, and a program needs a plan for both.
    question: What should a monster do when there is no way? What would look silly?
    mistake: “If it can see me, it can get me.” Or, “It will jump over the water.”
    answer: >-
      Go as near as it can, and not keep running at the water. Sink all three bridges, because one
      is enough for the spider. Then put the hero on the left shore, inside the cone.
  show: [cone, label, path, health]
  instruments: [way]
challenge:
  text: Stand still in full view for {stay} seconds, with no bite.
  goals:
    - label: Seen, but out of reach
      when: [in hunting, sees_hero, hero_still, not in_reach]
      hold: stay
  hints:
    - It must see you, but have no way to you. Which of the two is missing?
    - Sink all three bridges. Then stand on the left of the island, where it can see you.
  wrong_ways:
    - when: bites_now
      say: It found a way to you! Start again, and sink every bridge before it sees you.
      steps: [tap: bridge 1, run_to: [7.6, 4.5]]
    - when: [not sees_hero, hero_still]
      hold: 4
      say: It cannot see you here. Once the bridges are gone, step well into its sight cone.
      steps: [tap: bridge 0, tap: bridge 1, tap: bridge 2, wait: 30]
solution:
  - wait: 0.5
  - water: [6.5, 4.5]
  - wait: 0.4
  - water: [9.5, 2.5]
  - wait: 0.4
  - water: [10.5, 6.5]
  - wait: 0.6
  - run_to: [7.6, 4.5]
  - until: in chase
  - wait: 1
  - run_to: [9.5, 3.5]
  - wait: stay
  - wait: 0.5
plan:
  - tap: bridge 0
  - tap: bridge 1
  - tap: bridge 2
  - run_to: [7.6, 4.5]
  - wait: stay
