format: 1
map: |
  ###################
  #.................#
  #.................#
  #.................#
  #.................#
  ###################
hero: {at: [1.6, 3.5]}
# They stay where they are, so that each shows what one of the rules is for.
monsters:
  - kind: spider
    at: [1.8, 2.75]
    facing: 90
    set: {chase_speed: 0, call_range: 0, short_rest: 600, long_rest: 600}
  - kind: spider
    at: [5.3, 3.5]
    set: {aggro: 0, hearing: 0, chase_speed: 0, call_range: 0, short_rest: 600, long_rest: 600}
  - kind: spider
    at: [8.6, 4.15]
    set: {reach: 1.1, chase_speed: 0, call_range: 0, short_rest: 600, long_rest: 600}
  - kind: fire-face
    at: [16.8, 3.5]
    facing: 180
    set: {chase_speed: 0, call_range: 0, short_rest: 600, long_rest: 600}
script:
  - {t: 1.2, run_to: [10.5, 3.5]}
  - {t: 4.4, run_to: [13.5, 4.5]}
  - {t: 6.45, run_to: [13.5, 1.5]}
toy: {kind: mystery, set: {replay_length: 8}}

page:
  title: Spot the cheat
  age: 10
  text: >-
    The hero makes the same moves twice. Above, all five rules hold. Below, you can switch them off.
  more: >-
    Each rule buys you time. The wind-up warns you. The locked aim lets you turn away. The peace lets
    you look round a new room. Safe touching means that only announced attacks hurt. And slow thinking
    with a pause at “!” lets you slip past.

    A computer could react at once and never miss. Game makers weaken it on purpose.
  teacher:
    aim: Change one thing, keep the rest the same, and explain the difference.
    question: Where is the hero first hurt in the lower run, and which rule would have helped?
    mistake: “A cleverer monster always makes a better game.”
    answer: >-
      No red zone at all: the wind-up. Bitten before setting off: the peace. Hurt by the resting spider:
      touching. No “!”: slow thinking. Only the fireball hits: the aim.
  view: replays
  instruments: [five_rules]
  show: [health, peace]

challenge:
  text: Tap “Hide a rule”. Find out which, twice in a row.
  in_order: true
  goals:
    - {label: Named one, when: streak >= 1}
    - {label: Two in a row, when: streak >= 2}
  hints:
    - First switch off one rule at a time. Where is the hero hurt then?
    - Slide slowly to the first hit in the lower run. What is different above?
  wrong_ways:
    - when: misnamed
      then: untick
      say: It was another rule, so the row starts again. Look where the hero is first hurt!
      steps:
        - tap: mystery
        - if: {when: hidden_rule == 0, steps: [tap: fairness 0]}
        - if: {when: hidden_rule == 1, steps: [tap: fairness 1]}
        - if: {when: hidden_rule == 2, steps: [tap: fairness 2]}
        - if: {when: hidden_rule == 3, steps: [tap: fairness 3]}
        - if: {when: hidden_rule == 4, steps: [tap: fairness 4]}
        - tap: mystery
        - if: {when: hidden_rule == 0, steps: [tap: fairness 1]}
        - if: {when: hidden_rule > 0, steps: [tap: fairness 0]}
    - when: [mystery == 0, telegraph == 0]
      hold: 15
      say: Seen what that rule is for? Switch it on again, and try the next one.
      steps: [tap: fairness 0]

solution:
  - set: {mystery: 1}
  - wait: 12
  - set: {names_aim_lock: 1}
  - wait: 1
  - set: {mystery: 2}
  - wait: 4
  - set: {names_peace: 1}
plan:
  - repeat:
      until: streak >= 2
      steps:
        - tap: mystery
        - wait: 12
        - if: {when: hidden_rule == 0, steps: [tap: fairness 0]}
        - if: {when: hidden_rule == 1, steps: [tap: fairness 1]}
        - if: {when: hidden_rule == 2, steps: [tap: fairness 2]}
        - if: {when: hidden_rule == 3, steps: [tap: fairness 3]}
        - if: {when: hidden_rule == 4, steps: [tap: fairness 4]}
