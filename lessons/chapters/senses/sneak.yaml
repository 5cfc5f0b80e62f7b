format: 1
map: |
  ###################
  #.................#
  #.................#
  #.................#
  #..##.........##..#
  #.................#
  #.................#
  #.................#
  #.................#
  ###################
rules: {glimpse_time: 2}
hero: {at: [1.6, 7.4]}
monsters:
  - {kind: spider, at: [4.8, 2.3], facing: 180, set: {call_range: 8, short_rest: 600, long_rest: 600}}
  - {kind: spider, at: [10.3, 7.2], facing: 180, set: {call_range: 8, short_rest: 600, long_rest: 600}}
  - {kind: spider, at: [15.8, 2.3], facing: 180, set: {call_range: 8, short_rest: 600, long_rest: 600}}
things:
  - {kind: door, at: [17.3, 7.5]}
page:
  title: Three guards
  age: 8
  text: >-
    Each spider has its own eyes. Look first: where can none of them see? Plan your way, then go!
    If one notices you, it **calls** the others.
  more: >-
    Games about sneaking all work like this room. The rules are simple and never change, so you can
    learn them and make a plan.

    A spider that notices you calls every calm spider within {call_range} cells. The list of senses
    is about the spider that is nearest to you.
  teacher:
    aim: Children use the rules of sight to predict and to plan.
    question: Before anyone moves, which way is the safest? Trace it with a finger.
    mistake: “The fastest way is the best way.”
    answer: >-
      A zigzag: below the first spider, above the second and below the third. Every straight way leads
      through a cone.
  drag: run
  show: [cone, label, glimpse, last_seen, health]
  instruments: [senses]
challenge:
  text: Cross the room. No spider may notice you.
  goals:
    - {label: Reach the door, when: at_door}
  hints:
    - Find a way with your finger first. It must not touch any sight cone.
    - Go up between the first two spiders, and down again between the last two.
  wrong_ways:
    - when: [alarms > 0, notices_hero, distance <= 1.6]
      then: end
      say: Too close! Even behind its back a spider sees a little way.
      steps: [run_to: [6, 6.5], run_to: [7.5, 2.3], run_to: [5.4, 2.3]]
    - when: alarms > 0
      then: end
      say: You ran into a sight cone. The shortest way is not the safest!
      steps: [run_to: [17.3, 7.5]]
solution:
  - wait: 0.4
  - run_to: [5.6, 6.6]
  - run_to: [8, 2.8]
  - run_to: [11.4, 3]
  - run_to: [13.2, 6.4]
  - run_to: [16.5, 7.5]
  - run_to: [17.5, 7.5]
  - wait: 0.5
