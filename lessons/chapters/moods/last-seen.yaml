format: 1
map: |
  ###############
  #......~......#
  #......~......#
  #......~.#....#
  #......~.#....#
  #......~.#....#
  #......~......#
  #......~......#
  ###############
hero: {at: [12.5, 2]}
monsters:
  - {kind: spider, at: [6.3, 4], facing: 0, set: {give_up: 10, short_rest: 600, long_rest: 600}}
page:
  title: Out of sight
  age: 8
  text: >-
    The spider does not know where you are. It only knows where it **last saw** you, and that is
    the yellow square. Hide, and watch its clock run out.
  more: >-
    The spider has lost you if one of three things is true. It has not seen you for {memory} s. Or
    it is at the yellow square and you are not there. Or you are more than {give_up} cells away.

    The yellow square is a **variable**, a small box in its memory. Here the water keeps the spider
    away from it, so you can watch the clock.
  teacher:
    aim: What a monster remembers is not the same as what is true now.
    question: You are moving about behind the wall. Why does the yellow square stay where it is?
    mistake: “The square follows me.”
    answer: >-
      The square moves only while the spider sees or hears you. After {memory} s out of sight it
      searches, and {search_time} s after it stops running it goes home.
  show: [cone, label, last_seen, memory, path, home]
challenge:
  text: Let it see you. Then hide until it gives up.
  in_order: true
  goals:
    - {label: It chases you, when: in chase}
    - {label: It searches, when: in search}
    - {label: It goes home, when: in home}
  hints:
    - Go up to the water, into its sight cone. It cannot swim.
    - Now stand close behind the wall, and wait for its clock to run out.
  wrong_ways:
    - when: [in chase, sees_hero, hero_still]
      hold: 4
      say: It can still see you, so its clock does not run. Hide behind the wall!
      steps: [run_to: [8.5, 2.4], until: in chase, run_to: [13.4, 1.5]]
    - when: [in alert, from search]
      say: You came out too soon, and the hunt starts again. Stay hidden until it goes home!
      steps:
        - run_to: [8.5, 2.4]
        - until: in chase
        - run_to: [10.6, 2.4]
        - run_to: [10.6, 4.6]
        - until: in search
        - run_to: [8.4, 2.6]
solution:
  - wait: 0.4
  - run_to: [8.4, 2.4]
  - run_to: [8.3, 4.5]
  - until: in chase
  - wait: 0.8
  - run_to: [8.5, 2.4]
  - hurry_to: [10.5, 5.2]
  - until: in home
  - wait: 1
