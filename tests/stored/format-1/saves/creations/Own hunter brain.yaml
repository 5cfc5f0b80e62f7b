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
- {kind: my-monster-1, at: [6, 3.5], facing: 0, set: {health: 40, damage: 5, stroll: 1}}
page:
  title: Own hunter brain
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
kinds:
  my-monster-1: {based_on: spider, label: Spider, brain: my-brain-1}
brains:
  my-brain-1:
    states:
      idle: {action: rest, label: idle, job: It rests and looks about., colour: '#a9b4c9', place: [0, 0.5]}
      walk:
        action: stroll
        label: walk
        job: It strolls about near its home.
        colour: '#7fd0b0'
        place: [0, 0]
      alert:
        action: stare
        hunting: true
        label: alert
        job: It stops, stares at you and shows “!”.
        colour: '#ffb347'
        place: [0.5, 0.25]
      chase:
        action: chase
        hunting: true
        label: chase
        job: It runs to the spot where it last saw you.
        colour: '#ff8a5c'
        place: [1, 0.5]
      attack:
        action: attack
        hunting: true
        label: attack
        job: It winds up, and then it strikes.
        colour: '#ff5a6a'
        place: [1, 0]
      search:
        action: search
        label: search
        job: It looks for you where it last saw you.
        colour: '#ffe066'
        place: [0.56, 1]
      home:
        action: go_home
        label: home
        job: It gives up and strolls back home.
        colour: '#8fb8ff'
        place: [0, 1]
      state-1:
        label: flee
        action: flee
        job: It runs away from you.
        colour: '#6fdbe8'
        hunting: true
        place: [0.5, 0]
    groups:
      calm: [idle, walk, search, home]
      hunting: [alert, chase, attack, state-1]
      any: [idle, walk, alert, chase, attack, search, home, state-1]
    rules:
    - {from: [state-1], to: home, why: own_rule, when: [done]}
    - from: any
      to: state-1
      why: own_rule
      when: [health_percent <= 75, notices_hero]
      quiet: true
    - {from: [calm, alert], to: chase, why: hit, when: was_hit, every_tick: true, quiet: true}
    - {from: calm, to: alert, why: called, when: called, every_tick: true}
    - {from: calm, to: alert, why: saw, when: sees_hero, calls: true}
    - {from: calm, to: alert, why: heard, when: hears_hero, calls: true}
    - {from: idle, to: walk, why: rested, when: done, every_tick: true}
    - {from: [walk, home], to: idle, why: arrived, when: done}
    - {from: alert, to: chase, why: startled, when: state_time >= alert_time, every_tick: true}
    - from: chase
      to: attack
      why: in_reach
      when: [in_reach, ready, not peaceful]
      every_tick: true
    - {from: attack, to: chase, why: finished, when: done, every_tick: true}
    - {from: chase, to: search, why: too_far, when: distance > give_up}
    - {from: chase, to: search, why: unseen, when: [unseen_time >= memory, not provoked]}
    - {from: chase, to: search, why: unseen, when: [unseen_time >= grudge, provoked]}
    - {from: chase, to: search, why: not_there, when: [at_last_seen, not notices_hero]}
    - {from: search, to: home, why: gave_up, when: time_there >= search_time, every_tick: true}
