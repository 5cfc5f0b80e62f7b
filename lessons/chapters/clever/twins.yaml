format: 1
seconds: 14
look: swamp
map: |
  ###########
  #......~..#
  #......~..#
  #......G..#
  #......~..#
  #......~..#
  ###########
monsters: [{kind: pupil, at: [5.6, 2.2]}, {kind: pupil, at: [1.8, 2.6]}]
things: [{kind: gem, at: [9, 2], after: 1}, {kind: plate, at: [3.3, 5], hold: true}]
kinds: {pupil: {based_on: buddy, label: Pip, brain: mine, profile: {aggro: 4}}}
brains:
  mine:
    states:
      wait: {action: rest, place: [0, 0]}
      fetch: {action: fetch_gem, place: [1, 0]}
      bring: {action: bring_home, place: [1, 0.55]}
      plate: {action: go_to_plate, place: [0, 1]}
      dance: {action: dance, place: [0.7, 1]}
page:
  title: Two with one brain
  age: 12
  text: >-
    {name} has a twin with the same rules. The gate is open only while one stands on the plate.
  more: >-
    The twins share their rules, but each is in a state of its own. A call is always the same sound.
    What it means depends on the state of the one who hears it: first “Open up!”, then “Got it!”.

    Such an agreement is a **protocol**. Computers on the internet work together like this.
  teacher:
    aim: One program can play two parts. Messages hand out the parts and keep them in step.
    question: Both calls sound the same. How does the twin know what each one means?
    mistake: >-
      The helper leaves the plate as soon as it has arrived, or an arrow waits for a call that
      nobody makes.
    answer: >-
      By its own state. Whoever sees the gem calls, fetches it, brings it home, and calls again as
      the dance begins. The first call sends the other to the plate, the second to the dance.
  instruments: [brain_editor]
  show: [label, home]
challenge:
  text: Soon a gem will appear. Whoever sees it should bring it home. Then both dance.
  in_order: true
  goals:
    - {label: Gate open, when: gates_open > 0}
    - {label: Gem at home, when: team_brought > 0}
    - {label: Both dance, when: [monster == 0, action == dance, same_as_second], hold: 0.8}
  hints:
    - Act it out in pairs. What does the finder have to tell the helper, and when?
    - >-
      Two paths lead from waiting to the dance: one for the finder, one for the helper. An arrow can
      call.
    - >-
      The finder calls on seeing the gem, and again at home. One call leads to the plate, the next
      to the dance.
  wrong_ways:
    - when: [action == rest, sees_gem, gates_open == 0]
      hold: 1.5
      then: end
      say: One twin sees the gem, but does nothing.
    - when: [monster == 0, action == go_to_plate, same_as_second]
      hold: 0.7
      then: end
      say: Both run to the plate. Who gets the gem?
    - when: [action == fetch_gem, gates_open == 0]
      hold: 3
      then: end
      say: The gate is shut, as nobody stands on the plate.
    - when: [action == fetch_gem, carries_gem]
      hold: 1.5
      then: end
      say: The finder has the gem, but does not bring it home.
    - when: [action == dance, team_brought == 0]
      hold: 0.4
      then: end
      say: Too soon for a dance! The gem is not home yet.
    - when: [action == go_to_plate, team_brought > 0]
      hold: 1.5
      then: end
      say: The gem is home, but the helper stays on the plate.
puzzle:
  offers: {senses: [sees_gem, friend_calls, carries_gem, done], also: [calls]}
  par: 5
  trials:
    - {}
    - look: ice
      seconds: 16.5
      map: |
        ###########
        #..~......#
        #..~......#
        #..~......#
        #..G......#
        #..~......#
        ###########
      monsters: [{kind: pupil, at: [9, 4.8]}, {kind: pupil, at: [5, 2.4]}]
      things: [{kind: gem, at: [1.8, 2.2], after: 4.5}, {kind: plate, at: [8.6, 2.2], hold: true}]
    - look: sand
      map: |
        ###########
        #.........#
        #.........#
        #~~~G~....#
        #....~....#
        #....~....#
        ###########
      monsters: [{kind: pupil, at: [2, 2.2]}, {kind: pupil, at: [8.8, 2.2]}]
      things: [{kind: gem, at: [1.8, 5], after: 1.5}, {kind: plate, at: [8, 5], hold: true}]
    - look: crystal-mine
      map: |
        ###########
        #.....#...#
        #.....~...#
        #..#..~...#
        #..#..~...#
        #..#..G...#
        ###########
      monsters: [{kind: pupil, at: [1.8, 5]}, {kind: pupil, at: [5.2, 3]}]
      things: [{kind: gem, at: [8.6, 2.6], after: 1}, {kind: plate, at: [1.8, 2.2], hold: true}]
  solution:
    rules:
      - {from: wait, to: fetch, when: sees_gem, calls: true}
      - {from: wait, to: plate, when: friend_calls}
      - {from: fetch, to: bring, when: carries_gem}
      - {from: bring, to: dance, when: done, calls: true}
      - {from: plate, to: dance, when: friend_calls}
  wrong_brains:
    - rules:
        - {from: wait, to: fetch, when: sees_gem}
        - {from: wait, to: plate, when: friend_calls}
        - {from: fetch, to: bring, when: carries_gem}
        - {from: bring, to: dance, when: done, calls: true}
        - {from: plate, to: dance, when: friend_calls}
    - rules:
        - {from: wait, to: fetch, when: sees_gem, calls: true}
        - {from: wait, to: plate, when: friend_calls}
        - {from: fetch, to: bring, when: carries_gem}
        - {from: bring, to: dance, when: done}
        - {from: plate, to: dance, when: friend_calls}
    - rules:
        - {from: wait, to: fetch, when: sees_gem, calls: true}
        - {from: wait, to: plate, when: friend_calls}
        - {from: fetch, to: bring, when: carries_gem}
        - {from: bring, to: dance, when: done, calls: true}
        - {from: plate, to: dance, when: done}
    - rules:
        - {from: wait, to: fetch, when: sees_gem, calls: true}
        - {from: wait, to: plate, when: not sees_gem}
        - {from: fetch, to: bring, when: carries_gem}
        - {from: bring, to: dance, when: done, calls: true}
        - {from: plate, to: dance, when: friend_calls}
