format: 1
seconds: 18
map: |
  ###########
  #.....#...#
  #.....#...#
  #.........#
  #.....#...#
  #.....#...#
  ###########
hero: {at: [8, 5.3]}
monsters: [{kind: pupil, at: [2, 4.5]}]
things:
  - {kind: key, at: [3.5, 1.5]}
  - {kind: locked_door, at: [6.5, 3.5]}
  - {kind: door, at: [9.5, 1.5]}
  - {kind: plate, at: [9.5, 5.3]}
kinds: {pupil: {based_on: buddy, label: Pip, brain: mine}}
brains:
  mine:
    states:
      wait: {action: rest, label: wait, place: [0, 0.1]}
page:
  title: Key first
  age: 8
  text: "{name} is locked in! You knock just once, as a sign that the coast is clear."
  more: >-
    The knock is over in a moment, and the key stays in the lock. Yet {name} knows what to do next.
    Its **state** is its memory: it tells how far the plan has got.

    A washing machine remembers its place in just this way.
  teacher:
    aim: A state remembers what has happened, even when no sense shows it any more.
    question: Behind the lock there is no knock and no key. How does {name} know where to go?
    mistake: “With no key, it must fetch the key.” Such an arrow sends it back once the key is used up.
    answer: >-
      Its state remembers. It waits until the knock, fetches until it carries the key, and from then
      on it goes to the door.
  instruments: [brain_editor]
  show: [label]
challenge:
  text: "{name} should wait for your knock, and then get out."
  goals:
    - {label: The lock is open, when: doors_locked == 0}
    - {label: It is out, when: at_exit}
  hints:
    - What must {name} do first after the knock? And what then?
    - Add one state for the key and one for the door. Join all three in a row.
    - "At the knock: “get key”. When {name} has the key: “to door”."
  wrong_ways:
    - when: [knocks == 0, home_distance > 0.8]
      then: end
      say: Too soon! You have not knocked yet.
    - when: [knocks > 0, action == rest]
      hold: 2
      then: end
      say: You have knocked, but {name} is waiting.
    - when: [action == go_to_door, not carries_key, doors_locked > 0, still]
      hold: 1
      then: end
      say: The door is locked, and {name} has no key.
    - when: [action == fetch_key, carries_key]
      hold: 1.5
      then: end
      say: "{name} has the key, but does not go to the door."
    - when: [action == fetch_key, doors_locked == 0]
      hold: 1
      then: end
      say: The lock is open, but {name} wants the key again.
puzzle:
  offers: {senses: [knock, carries_key, sees_key, done], actions: [fetch_key, go_to_door, dance]}
  par: 2
  trials:
    - script: [{t: 1, run_to: [9.5, 5.3]}]
    - look: ice
      map: |
        ###########
        #...#.....#
        #...#..#..#
        #...#..#..#
        #......#..#
        #...#..#..#
        ###########
      hero: {at: [3, 2.8]}
      monsters: [{kind: pupil, at: [5.8, 2.5], facing: 90}]
      things:
        - {kind: key, at: [9, 4.8]}
        - {kind: locked_door, at: [4.5, 4.5]}
        - {kind: door, at: [1.5, 5.5]}
        - {kind: plate, at: [1.5, 1.5]}
      script: [{t: 0.5, run_to: [1.5, 1.5]}]
    - look: cellar
      map: |
        ###########
        #.........#
        #.........#
        ##.########
        #.........#
        #.........#
        ###########
      hero: {at: [9, 2]}
      monsters: [{kind: pupil, at: [4, 5], facing: 0}]
      things:
        - {kind: key, at: [8, 5]}
        - {kind: locked_door, at: [2.5, 3.5]}
        - {kind: door, at: [5.5, 1.5]}
        - {kind: plate, at: [7.5, 2.3]}
      script: [{t: 3, run_to: [7.5, 2.3]}]
  solution:
    states:
      key: {action: fetch_key, place: [0.5, 0.9]}
      door: {action: go_to_door, place: [1, 0.1]}
    rules:
      - {from: wait, to: key, when: knock}
      - {from: key, to: door, when: carries_key}
  wrong_brains:
    - states: {door: {action: go_to_door}}
      rules: [{from: wait, to: door, when: knock}]
    - states: {key: {action: fetch_key}, door: {action: go_to_door}}
      rules: [{from: wait, to: key, when: sees_key}, {from: key, to: door, when: carries_key}]
    - states: {key: {action: fetch_key}, door: {action: go_to_door}}
      rules:
        - {from: wait, to: key, when: knock}
        - {from: key, to: door, when: carries_key}
        - {from: door, to: key, when: not carries_key}
