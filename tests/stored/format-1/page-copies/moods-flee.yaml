format: 1
map: |
  ###########
  #.........#
  #.........#
  #.........#
  #.........#
  #.........#
  #.........#
  ###########
hero: {at: [1.7, 3.5]}
monsters:
- {kind: spider, at: [6, 3.5], facing: 0, set: {health: 40, damage: 5, stroll: 1}}
page:
  title: moods/flee
  age: 8
  text: This spider never runs away. Change that! Drag “flee” onto its diagram. Draw an arrow to it from “any state”, and
    pick a **condition**. Then hit the spider once.
  more: "Every arrow is a **rule**: if its condition is true, the spider switches. It tests its rules from the top, and the
    first true one wins. Your new rule goes to the top.\nShould it flee for ever? Draw an arrow from flee to home for when
    it has finished its job. It is still hurt then, so it flees again at once! Add “It sees or hears you.” to your first rule.
    Programmers join two conditions with “and”."
  teacher:
    aim: A new behaviour needs only a new state, and a rule that leads to it.
    question: Why does the arrow start at “any state”, and not just at chase?
    mistake: “I have added the state, so now it can flee.” With no arrow, it never gets there.
    answer: It can be hurt in any state. Drag flee onto the diagram, draw an arrow to it from “any state”, and pick “It is
      hurt”. Then hit the spider once. Quick pairs add a way back out of flee.
  instruments: [brain_editor]
  show: [cone, label, health]
  tools: [sword]
challenge:
  text: Make it run away, but only when it is hurt.
  goals:
  - {label: 'Hurt, it runs away', when: [runs_away, health_percent < 100], hold: 0.5}
  lost:
    when: [runs_away, hits_taken == 0]
    text: It ran away unhurt. Tap your arrow, and pick another sentence.
solution:
- {wait: 0.5}
- add_state: {action: flee, place: [0.5, 0]}
- {add_arrow: health_percent <= 75}
- {run_to: [4.9, 3.5]}
- {swing: true}
- {until: runs_away}
- {wait: 1.5}
