format: 1
question: You walk up to the spider and hit it twice. When does it run away?
hint: It flees as soon as the condition on its arrow is true. With no arrow, it never gets there.
vary:
  side: [-1, 1]
  full: [40, 50, 60]
  limit: {from: 10, to: 55, step: 5, blur: 1.5}
scene:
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
  rules: {knockback: 0}
  hero: {at: [=7.5 + side * 5, 4.5]}
  monsters:
    - {kind: timid, at: [7.5, 4.5], facing: =90 - side * 90, set: {health: =full, poise: =limit}}
  kinds:
    timid: {based_on: spider, label: Spider, brain: timid}
  brains:
    timid:
      states:
        idle: {action: guard, label: idle, job: It rests and looks about., colour: "#a9b4c9", place: [0, 0.5]}
        flee:
          action: flee
          label: flee
          job: It runs away from you.
          colour: "#f090e0"
          place: [1, 0.5]
      rules:
        - {from: idle, to: flee, why: rule, when: =condition, every_tick: true}
  page: {show: [cone, label, health]}
cases:
  - facts:
      - "Rule: flee if health is below **{limit}**"
      - "Health: **{full}**"
      - "A hit takes **{sword_damage}**"
    why: The rule is true only below {limit} health. It has {health_left} left now.
    # A brain knows no constants, so the limit is kept in the spider's poise.
    vary: {condition: health_left < poise}
  - facts: ["Rule: flee if it sees you"]
    why: The condition is true as soon as you step into its cone. It needs no hit.
    vary: {condition: sees_hero, limit: 10}
  - facts: ["Rule: flee if it sees you **and** is hurt"]
    why: With “and”, both must be true. Seeing you is not enough, until it is hurt too.
    vary: {condition: [[sees_hero, health_percent < 100]], limit: 10}
  - facts: ["It has the state flee, but no arrow leads there"]
    why: A state alone does nothing. Only an arrow with a condition can lead to it.
    vary: {condition: sees_hero, limit: 10}
    scene: {brains: {timid: {rules: []}}}
then:
  - run_to: [=7.5 + side * 1.3, 4.5]
  - wait: 0.5
  - swing: true
  - wait: 1
  - swing: true
  - wait: 1
stop: in flee
linger: 1
choices:
  - {label: Before you hit, when: [in flee, hits_taken == 0]}
  - {label: After one hit, when: [in flee, hits_taken == 1]}
  - {label: After two hits, when: [in flee, hits_taken == 2]}
  - {label: Not at all, when: in idle}
