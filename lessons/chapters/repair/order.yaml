format: 1
seconds: 14
look: meadow
time: day
map: |
  T.......#..
  ........#..
  .b......#..
  ........#..
  ...........
  ...........
  T.........T
monsters:
  - {kind: pupil, at: [2.5, 3.8]}
  - {kind: lurker, at: [6.6, 4.2], facing: 180, route: [[10, 1.3]]}
things: [{kind: gem, at: [5.5, 3.6]}]
kinds:
  pupil: {based_on: buddy, label: Pip, brain: mine, profile: {aggro: 8}}
  lurker: {based_on: spider, label: Spider, brain: lurker, profile: {wander_speed: 2.2}}
brains:
  mine:
    states:
      nap: {action: nap, place: [0, 0]}
      wait: {action: guard, label: wait, job: It stands still and waits., place: [0.75, 0]}
      fetch: {action: fetch_gem, say: "Ooh, shiny!", place: [0, 0.95]}
      hide: {action: take_cover, say: "Eek!", place: [1, 0.95]}
    rules:
      - {from: nap, to: wait, when: state_time >= 1.5}
      - {from: wait, to: fetch, when: sees_gem}
      - {from: wait, to: hide, when: sees_foe}
      - {from: hide, to: wait, when: not sees_foe}
  lurker:
    states:
      wait: {action: guard, label: wait, job: It stands still and waits.}
      leave: {action: patrol, label: walk}
      scare: {action: attack, hunting: true, say: "Boo!"}
    rules:
      - {from: [wait, leave], to: scare, when: foe_distance < 1.8}
      - {from: wait, to: leave, when: state_time >= 4}
      - {from: scare, to: wait, when: done}
page:
  title: Wrong order
  age: 8
  text: Each rule here is right. And yet {name} runs straight up to the spider!
  more: >-
    A monster tests the rules of its state one after the other. The first true one wins, and the
    rest are not even asked.

    So the order says what matters most. That is called **priority**. Safety first!
  teacher:
    aim: When two rules are true at once, their order decides.
    question: With only a gem or only a spider, all goes well. What is different when there are both?
    mistake: “It has not seen the spider.” It has, but the rule for the gem is asked first.
    answer: >-
      Both rules out of “wait” are true, and the first one wins. Move the rule for hiding to the
      top. Adding “and sees no foe” to the rule for the gem works too. So does a new arrow from “get gem”
      to “take cover”, but that costs a rule, and the crown.
  instruments: [brain_editor]
  show: [label]
challenge:
  text: "{name} should get gems, but hide as long as it sees a spider."
  goals:
    - {label: It has the gem, when: [monster == 0, carries_gem, not sees_foe]}
  hints:
    - "{name} sees a gem and a spider. Which of the two rules wins?"
    - The first true rule wins. The more important one has to come first.
    - Tap “wait”, and move the rule that leads to “take cover” to the top.
  wrong_ways:
    - when: [monster == 0, sees_foe, action != take_cover]
      hold: 0.9
      then: end
      say: "{name} sees the spider, but does not hide."
    - when: [monster == 0, not sees_foe, sees_gem, action != fetch_gem]
      hold: 3
      then: end
      say: There is no spider in sight, but {name} leaves the gem lying there.
    - when: [action == take_cover, foes_left == 0]
      then: end
      say: "{name} hides, but there is no spider at all."
    - when: [monster == 0, action_before == take_cover, sees_foe, state_time < 0.01]
      then: end
      say: "{name} stops hiding, but still sees the spider."
    - when: [monster == 0, action == take_cover, not sees_foe]
      hold: 0.8
      then: end
      say: There is no spider in sight, but {name} goes on hiding.
    - when: [monster == 0, action != nap, time < 1.45]
      then: end
      say: "{name} gets up too early. The short nap was just right."
puzzle:
  par: 4
  trials:
    - {}
    - look: sand
      monsters: [{kind: pupil, at: [7.5, 5], facing: 180}]
      things: [{kind: gem, at: [3.5, 3], after: 2.5}]
      challenge:
        in_order: true
        goals:
          - {label: It waits, when: [monster == 0, action == guard]}
          - {label: It has the gem, when: [monster == 0, carries_gem]}
    - look: swamp
      map: |
        ...........
        ..~~.......
        ..~~.......
        ...........
        .........b.
        ...........
        ...........
      monsters:
        - {kind: pupil, at: [8.5, 2.5], facing: 180}
        - {kind: lurker, at: [4.5, 4.5], route: [[1, 5.5]]}
      things: []
      challenge:
        goals: [{label: It hides, when: [monster == 0, action == take_cover, done], hold: 1}]
    - look: mushroom
      map: |
        ###########
        #..#......#
        #..#......#
        #..#......#
        #.........#
        #.......b.#
        ###########
      monsters:
        - {kind: pupil, at: [8.7, 3], facing: 180}
        - {kind: lurker, at: [4.6, 3.4], route: [[2, 1.7]]}
      things: [{kind: gem, at: [5.6, 2.4]}]
    - look: cellar
      map: |
        ###########
        #...#.....#
        #...#.....#
        #...#.....#
        #.........#
        #.........#
        ###########
      monsters:
        - {kind: pupil, at: [3.4, 4.4]}
        - {kind: lurker, at: [8.5, 4.5], facing: 180, route: [[9, 1.5]]}
      things: []
      challenge:
        in_order: true
        goals:
          - {label: It hides, when: [monster == 0, action == take_cover]}
          - {label: It waits again, when: [monster == 0, action == guard]}
  solution:
    rules:
      - {from: nap, to: wait, when: state_time >= 1.5}
      - {from: wait, to: hide, when: sees_foe}
      - {from: wait, to: fetch, when: sees_gem}
      - {from: hide, to: wait, when: not sees_foe}
  wrong_brains:
    - rules:
        - {from: nap, to: wait, when: state_time >= 1.5}
        - {from: wait, to: hide, when: sees_foe}
        - {from: hide, to: wait, when: not sees_foe}
    - rules:
        - {from: nap, to: wait, when: state_time >= 1.5}
        - {from: wait, to: fetch, when: sees_gem}
        - {from: wait, to: hide, when: [sees_foe, sees_gem]}
        - {from: hide, to: wait, when: not sees_foe}
    - rules:
        - {from: nap, to: wait, when: state_time >= 1.5}
        - {from: wait, to: hide, when: sees_foe}
        - {from: wait, to: fetch, when: sees_gem}
