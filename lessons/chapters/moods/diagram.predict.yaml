format: 1
hint: Find its state in the diagram. Only the arrows that start there can be next.
vary:
  side: [-1, 1]
  y: {from: 3.5, to: 5.5, step: 0.5}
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
  rules: {peace: 0}
  hero: {at: [=x + side * 5, =y]}
  monsters:
    - kind: spider
      at: [=x, =y]
      facing: =90 - side * 90
      set: {chase_speed: 1.2, alert_time: 1.2, search_time: 4, short_rest: 600, long_rest: 600}
  page: {show: [cone, label, last_seen], instruments: [diagram]}
aid: true
cases:
  - question: The spider rests. You step into its cone. Which state comes next?
    before: [wait: 0.5]
    then: [head_for: [=x + side * 2, =y], until: state_time < 0.02]
  - question: The spider has just noticed you. You stay there. Which state comes next?
    before: [run_to: [=x + side * 2.7, =y], until: in alert, wait: 0.3]
  - question: The spider runs at you. You stay there. Which state comes next?
    before: [run_to: [=x + side * 2.7, =y], until: in chase, wait: 0.3]
  - question: The spider is about to bite. You stay there. Which state comes after the bite?
    before: [run_to: [=x + side * 2.7, =y], until: in attack, wait: 0.2]
  - question: The spider runs at you, but you dash far away. Which state comes next?
    before: [run_to: [=x + side * 2.7, =y], until: in chase, wait: 0.3]
    then: [head_for: [=x + side * 9.5, =y], until: state_time < 0.02]
    scene: {rules: {hero_speed: 8}}
  - question: The spider is looking for you. You stay far away. Which state comes next?
    before:
      - run_to: [=x + side * 2.7, =y]
      - until: in chase
      - hurry_to: [=x + side * 9.5, =y]
      - until: [in search, done]
      - wait: 0.3
then: [until: state_time < 0.02]
linger: 0.25
choices: [state: alert, state: chase, state: attack, state: search, state: home]
