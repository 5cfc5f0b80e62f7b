format: 1
facts: ["It chases for **{memory} s**", "After a hit, for **{grudge} s**"]
hint: Was it hit, or did it only see you? A hit skips the “!”, and makes it chase for longer.
vary:
  short: [2, 3]
  long: [6, 7]
  later: [4, 5, 9]
  y: [3.5, 4.5]
  way: 180
scene:
  map: |
    ###############
    #.....~.......#
    #.....~.......#
    #.....~..#....#
    #.....~..#....#
    #.....~..#....#
    #.....~..#....#
    #.....~..#....#
    ###############
  rules: {knockback: 0, glimpse_time: 60, side_sight: 0.2, hero_speed: 7}
  hero: {at: [7.35, =y]}
  monsters:
    - kind: spider
      at: [5.68, =y]
      facing: =way
      set: {health: 96, give_up: 20, memory: =short, grudge: =long, search_time: 60, short_rest: 600, long_rest: 600}
  page: {show: [cone, last_seen]}
cases:
  - question: You hit the spider from behind. Which state comes next?
    why: "A hit is a shortcut: it skips the “!” and chases you at once."
    only: in chase
    before: [wait: 0.3]
    then: [wait: 0.5, swing: true]
  - question: You step into the cone, and do not hit. Which state comes next?
    why: Without a hit there is no shortcut. First it stops and shows “!”.
    only: in alert
    vary: {way: 0, from: [1.5, 2, 2.5]}
    scene: {hero: {at: [10.5, =from]}}
    then: [wait: 0.3, head_for: [7.6, 2.4], until: in hunting, wait: 0.2]
  - question: You have hit the spider. Now you hide. Which state is it in {later} seconds later?
    why: It was hit, so it chases you for {grudge} seconds. Only then does it search.
    before: [swing: true, wait: 0.6, run_to: [8.4, 2.4]]
    then: [run_to: [10.5, 2.5], run_to: [10.5, 6.5], wait: =later - 0.7]
  - question: >-
      The spider has only seen you. Now you hide. Which state is it in {later} seconds later?
    why: It was not hit, so it chases you for {memory} seconds. Then it searches.
    vary: {way: 0, later: [4, 5]}
    before: [until: in chase, run_to: [8.4, 2.4]]
    then: [run_to: [10.5, 2.5], run_to: [10.5, 6.5], wait: =later - 0.7]
reveal: [label, memory]
choices: [state: alert, state: chase, state: search]
