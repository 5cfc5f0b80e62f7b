format: 1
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
hero: {at: [12.5, 4.5]}
monsters:
- kind: spider
  at: [7, 4.5]
  facing: 0
  set: {aggro: 2, damage: 0, alert_time: 2, short_rest: 600, long_rest: 600}
- kind: spider
  at: [5.4, 2.6]
  facing: 270
  set: {aggro: 2, damage: 0, alert_time: 2, short_rest: 600, long_rest: 600}
- kind: spider
  at: [5.4, 6.4]
  facing: 90
  set: {aggro: 2, damage: 0, alert_time: 2, short_rest: 600, long_rest: 600}
- kind: spider
  at: [4.3, 3.8]
  facing: 200
  set: {aggro: 2, damage: 0, alert_time: 2, short_rest: 600, long_rest: 600}
- kind: spider
  at: [4.3, 5.2]
  facing: 160
  set: {aggro: 2, damage: 0, alert_time: 2, short_rest: 600, long_rest: 600}
page:
  title: hunt/pack
  age: 8
  text: A spider that notices you calls all others in its **call range**, the dotted ring. Drag the spiders to new places.
    Then let one see you!
  more: "A call reaches {call_range} cells, through walls too. It tells the others where you were seen.\nA spider that was
    called does not call on. Without that rule, one call could run from spider to spider and wake the whole cave."
  teacher:
    aim: Children see how messages pass between monsters, and why a rule stops the chain.
    question: A calls B, and C is close to B but far from A. Does C wake up?
    mistake: “The call is passed on from spider to spider.”
    answer: No, because a spider that was called does not call on. Leave two spiders inside the front spider's ring, and drag
      two out. Then step into its cone. “New round” sends them back to the chosen places.
  show: [cone, home]
  tools: [homes]
  instruments: [calls, new_round]
challenge:
  text: Make one call wake exactly two other spiders.
  goals:
  - {label: Exactly two wake up, when: woke == 2}
solution:
- {wait: 0.4}
- move: {monster: 3, to: [2.6, 3]}
- move: {monster: 4, to: [2.6, 6]}
- {wait: 0.5}
- {run_to: [8.7, 4.5]}
- {wait: 2}
