format: 1
seconds: 16
look: meadow
time: night
numbers: {quiet_at: 5}
map: |
  T........#..
  .........#..
  .........#..
  .........#..
  ............
  ............
  T..........T
monsters:
  - {kind: pupil, at: [5.5, 1.5], route: [[2, 1.5], [2, 5.5], [6, 5.5], [6, 1.5]]}
  - {kind: thief, at: [11, 1], facing: 90, route: [[4, 3.5]]}
things: [{kind: gem, at: [4, 3.5]}]
kinds:
  pupil: {based_on: buddy, label: Pip, brain: mine, profile: {aggro: 3.5}}
  thief:
    based_on: spider
    label: Thief
    brain: thief
    profile: {chase_speed: 6, wander_speed: 2, think: 0.1, alert_time: 0, size: 0.8, aggro: 0}
brains:
  mine:
    states:
      patrol: {action: patrol, place: [0, 0.5]}
  thief:
    states:
      wait: {action: guard, label: wait}
      creep: {action: patrol, label: creep}
      grab: {action: fetch_gem}
      flee: {action: bring_home, label: flee, job: It runs home., say: "Eek!"}
    rules:
      - {from: wait, to: creep, when: state_time >= alert_time}
      - {from: creep, to: flee, when: foe_distance < 1.2}
      - {from: creep, to: grab, when: done}
page:
  title: Night watch
  age: 8
  text: "{name} walks round and round the gem. But it does not know what to do about thieves!"
  more: >-
    Something new to do needs a new **state**, an arrow that leads there, and an arrow that leads
    back. The guards in many games are built from just these parts.
  teacher:
    aim: A new behaviour is a new state, with a way in and a way out.
    question: What three things did you have to add, and what goes wrong without each?
    mistake: The way back is forgotten, so the first thief is also the end of the watch.
    answer: >-
      The state for chasing, an arrow to it for when it sees a foe, and an arrow back for when it
      sees none. Without the first two the gem is taken. Without the third, the round is over.
  instruments: [brain_editor]
  show: [label, cone]
challenge:
  text: "{name} should chase thieves away, and then go on with its round."
  in_order: true
  goals:
    - {label: It chases the thief, when: [monster == 0, action == chase, sees_foe]}
    - {label: Back on its round, when: [monster == 0, action == patrol, time > quiet_at], hold: 2}
  hints:
    - "{name} can only walk its round. What else must it be able to do?"
    - Add a state for chasing. It needs an arrow there, and an arrow back.
    - "From “patrol” to “chase”: it sees a foe. And back: it sees no foe."
  wrong_ways:
    - when: [monster > 0, carries_gem]
      then: end
      say: Oh no, the thief has got the gem!
    - when: [monster == 0, action != patrol, not sees_foe]
      hold: 3.5
      then: end
      say: No thief is in sight, but {name} is not on its round.
    - when: [monster == 0, switches > 12]
      then: end
      say: Back and forth! Two rules are fighting over {name}.
puzzle:
  offers: {senses: [sees_foe, sees_gem, at_home], actions: [chase, dance, nap]}
  par: 2
  trials:
    - {}
    - look: sand
      map: |
        ############
        #.#........#
        #.#........#
        #.#........#
        #..........#
        #..........#
        ############
      monsters:
        - {kind: pupil, at: [6, 1.7], route: [[10, 1.7], [10, 5.3], [6, 5.3], [6, 1.7]]}
        - {kind: thief, at: [1.5, 1.5], facing: 90, route: [[8, 3.5]], set: {alert_time: 1}}
      things: [{kind: gem, at: [8, 3.5]}]
    - look: ice
      seconds: 20
      numbers: {quiet_at: 10}
      map: |
        .#.........#.
        .#.........#.
        .#.........#.
        .#.........#.
        .............
        .............
        .............
      monsters:
        - {kind: pupil, at: [4.5, 1], route: [[8.5, 1], [4.5, 1]]}
        - {kind: thief, at: [0.5, 0.6], facing: 90, route: [[6.5, 3]]}
        - {kind: thief, at: [12.5, 0.6], facing: 90, route: [[6.5, 3]], set: {alert_time: 4.5}}
      things: [{kind: gem, at: [6.5, 3]}]
  solution:
    states:
      chase: {action: chase, place: [1, 0.5]}
    rules:
      - {from: patrol, to: chase, when: sees_foe}
      - {from: chase, to: patrol, when: not sees_foe}
  wrong_brains:
    - states: {chase: {action: chase}}
    - states: {chase: {action: chase}}
      rules: [{from: patrol, to: chase, when: sees_foe}]
    - states: {dance: {action: dance}}
      rules: [{from: patrol, to: dance, when: sees_foe}, {from: dance, to: patrol, when: not sees_foe}]
    - states: {chase: {action: chase}}
      rules: [{from: patrol, to: chase, when: sees_foe}, {from: chase, to: patrol, when: sees_gem}]
