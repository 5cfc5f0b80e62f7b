format: 1
map: |
  ###############
  #.............#
  #.............#
  #..........#..#
  #..........#..#
  #..........#..#
  #..........#..#
  #..........#..#
  ###############
rules: {glimpse_time: 2}
hero: {at: [1.8, 2.2]}
monsters:
  - {kind: spider, at: [7.2, 5.9], facing: 180, set: {aggro: 3.4, hearing: 2.2, short_rest: 600, long_rest: 600}}
things:
  - {kind: gem, at: [10.3, 5.5]}
  - {kind: door, at: [13, 7.3]}
page:
  title: Keen ears
  age: 8
  text: >-
    Behind its back the spider sees only half as far. But this one **hears** you anywhere inside the
    thin ring. And do not dawdle! When its “?” is full, it turns round.
  more: >-
    An ordinary spider hears less far than it sees, so you would never notice its ears. This one
    hears {hearing} cells, through walls too.

    The “?” means **half seeing**. You are within {aggro} cells and no wall is between you, but it
    has not noticed you. After {glimpse_time} s of that, it slowly turns toward you.
  teacher:
    aim: A monster can have several senses, each with its own shape and its own rule.
    question: Why is it not enough to stay out of the cone?
    mistake: “Behind it, I am always safe.”
    answer: >-
      Hearing works all round. Go past at the top, keep close to the wall on the right, and leave
      again at once.
  drag: run
  show: [cone, hearing, label, glimpse, health]
  instruments: [senses]
challenge:
  text: Fetch the gem and slip out by the door, unnoticed.
  in_order: true
  goals:
    - {label: Gem, when: gems_left == 0}
    - {label: Door, when: at_door}
  hints:
    - Keep out of the sight cone, and out of the thin ring too.
    - Run along the top. Then go down to the gem, close to the wall, and straight back.
  wrong_ways:
    - when: [alarms > 0, hears_hero]
      then: end
      say: It heard you! Its ears work all round. Keep out of the thin ring.
      steps: [run_to: [10.2, 1.6], run_to: [10.2, 4.5], run_to: [8.4, 5.9]]
    - when: alarms > 0
      at_goal: 2
      then: end
      say: It turned round and saw you. Take the gem, and leave before its “?” is full!
      steps: [run_to: [10.4, 1.6], run_to: [10.3, 5.5], run_to: [9.9, 5.9], wait: 6]
    - when: alarms > 0
      then: end
      say: It saw you. Go round its sight cone, and come from behind!
      steps: [run_to: [10.3, 5.5]]
    - when: at_door
      at_goal: 1
      say: Not without the gem! It lies behind the spider.
      steps: [run_to: [12.8, 1.6], run_to: [13, 7.3]]
solution:
  - wait: 0.4
  - run_to: [3, 1.6]
  - run_to: [10.4, 1.6]
  - run_to: [10.4, 5.6]
  - run_to: [10.4, 2.2]
  - run_to: [13, 2.2]
  - run_to: [13, 7.4]
  - wait: 0.5
