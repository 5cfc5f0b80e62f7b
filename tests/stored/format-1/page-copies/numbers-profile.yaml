format: 1
seed: 2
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
hero: {at: [12, 4.5]}
monsters:
- {kind: spider, at: [5.5, 4.5], facing: 0, set: {stroll: 0.3}}
page:
  title: numbers/profile
  age: 8
  text: These numbers are the spider's **profile**. Slide one down to 0, then walk up to the spider. What can it no longer
    do?
  more: "Each number has a name and a value that can change. Programmers call that a **variable**. The little mark on each
    slider shows the usual value.\nGame makers use one brain for many monsters. A quick little biter and a slow giant can
    follow the very same rules, with different numbers."
  teacher:
    aim: Children change one variable at a time, and see what it does.
    question: Which number would you change first? What do you expect to happen?
    mistake: “With no sight range, it cannot notice me.” It can still hear.
    answer: Any guess will do, if it is then tested. Set sight range and hearing to 0, and stand right beside it. Give it
      its senses back, set chase speed or reach to 0, and stand still. Last, set damage to 0 and let it bite.
  show: [cone, hearing, call, label, health]
  tools: [sword]
  instruments: [controls, new_round]
  controls:
  - aggro
  - hearing
  - view_angle
  - give_up
  - {knob: chase_speed, label: Chasing}
  - {knob: wander_speed, label: Strolling}
  - damage
  - reach
  - wind_up
  - cooldown
  - health
  - call_range
challenge:
  text: Make the spider harmless in three different ways.
  goals:
  - label: Close, but unnoticed
    when: [distance <= 1.5, hearing < 1, in calm, not notices_hero]
    hold: 2
  - label: It can't get you
    when: [in chase, hero_still, notices_hero, not in_reach]
    hold: 4
  - {label: Harmless bite, when: [bites_now, damage == 0]}
solution:
- set: {aggro: 0, hearing: 0, wander_speed: 0}
- {run_to: [6.3, 4.5]}
- {wait: 2.5}
- {run_to: [7.8, 4.5]}
- set: {chase_speed: 0}
- set: {aggro: 3, hearing: 3}
- {wait: 5}
- set: {damage: 0}
- set: {chase_speed: 2.6}
- {until: bites_now}
- {wait: 1}
