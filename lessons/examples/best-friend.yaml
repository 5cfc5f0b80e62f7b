format: 1
map: |
  ###############
  #..b......T...#
  #.....~~......#
  #.T...~~...b..#
  #.............#
  #....b...T....#
  #.............#
  #..T.....~~~..#
  ###############
look: meadow
hero: {at: [1.5, 6.5]}
monsters:
  - {kind: pet, at: [4.5, 2.5], facing: 90}
  - {kind: spider, at: [11.5, 4.5], facing: 180}
things:
  - {kind: door, at: [13.5, 1.5]}
page:
  title: My best friend
  text: You have no sword today, but you have Biscuit. Say hello, and walk to the spider together!
  drag: run
  show: [label, health]
challenge:
  text: Get home with Biscuit's help.
  in_order: true
  goals:
    - {label: "{who} talks", when: [monster == 0, speaks]}
    - {label: "Beat {who}", when: [monster == 1, beaten]}
    - {label: Reach the door, when: at_door}
solution:
  - run_to: [3.5, 4.5]
  - wait: 1.5
  - run_to: [8.5, 4.5]
  - until: [monster == 1, beaten]
  - wait: 1
  - run_to: [13.5, 1.5]
  - wait: 0.5
kinds:
  pet: {based_on: buddy, label: Biscuit, skin: oklch(78% 0.17 60), brain: helper}
brains:
  helper:
    states:
      nap: {action: nap, place: [0, 0]}
      follow: {action: follow, place: [0.15, 0.55]}
      chase: {action: chase, hunting: true, place: [0.85, 0.3]}
      attack: {action: attack, hunting: true, place: [1, 1]}
    rules:
      - {from: nap, to: follow, when: distance < 2.5, say: Hello! Wait for me!}
      - {from: follow, to: chase, when: [sees_foe, foe_distance < 4], say: Leave my friend alone!}
      - {from: chase, to: attack, when: [foe_in_reach, ready]}
      - {from: attack, to: chase, when: done}
      - {from: chase, to: follow, when: not sees_foe, say: All clear!}
