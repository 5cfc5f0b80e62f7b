format: 1
question: The hero follows the arrow, or stays if there is none. Which state comes next?
hint: >-
  What is it doing now, and will it see you? After “!” comes the chase, and after the search the way
  home.
vary:
  side: [-1, 1]
  y: {from: 3, to: 6, step: 0.5}
  x: =7.5 - side * 3.5
scene:
  map: |
    ###############
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    #.............#
    ###############
  rules: {peace: 0, hero_speed: 5}
  hero: {at: [=x + side * 5, =y]}
  monsters:
    - kind: spider
      at: [=x, =y]
      facing: =90 - side * 90
      set: {chase_speed: 1.2, alert_time: 1.2, search_time: 4, short_rest: 600, long_rest: 600}
  page: {show: [cone, label, last_seen]}
cases:
  - before: [wait: 0.5]
    then: [head_for: [=x + side * 2, =y], until: state_time < 0.02]
  - before: [run_to: [=x + side * 2.7, =y], until: in alert, wait: 0.3]
  - before: [run_to: [=x + side * 2.7, =y], until: in chase, wait: 0.3]
  - before: [run_to: [=x + side * 2.7, =y], until: in chase, wait: 0.3]
    then: [head_for: [=x + side * 9.5, =y], until: state_time < 0.02]
  - before:
      - run_to: [=x + side * 2.7, =y]
      - until: in chase
      - hurry_to: [=x + side * 9.5, =y]
      - until: [in search, done]
      - wait: 0.3
  - before:
      - run_to: [=x + side * 2.7, =y]
      - until: in chase
      - hurry_to: [=x + side * 9.5, =y]
      - until: [in search, done]
      - wait: 0.1
    then: [head_for: [=x + side * 3.8, =y], until: state_time < 0.02]
then: [until: state_time < 0.02]
linger: 0.25
choices: [state: alert, state: chase, state: attack, state: search, state: home]
