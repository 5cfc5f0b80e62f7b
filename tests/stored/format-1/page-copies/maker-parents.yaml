format: 1
toy:
  kind: family
  set: {jelly: 7, hedgehog: 23, bat: 11, bee: 43}
numbers: {fewest: 6}
page:
  title: maker/parents
  age: 10
  text: 'These enemies repeat a lot of rules. Drag a rule up into a **parent**, and everyone below it **inherits** the rule.
    But watch out: you can go too high!'
  more: "Programmers call this **inheritance**. A hedgehog is a ground enemy, and a ground enemy is an enemy. So it follows
    the rules in all three places.\nA rule that is written once needs mending only once, and a new enemy gets it for free.
    Tidying a program without changing what it does is called **refactoring**."
  teacher:
    aim: Rules that many objects share move into a parent, and the behaviour stays the same.
    question: You want to add a snail. Which rules would you still have to write for it?
    mistake: “The higher a rule is, the better.”
    answer: Chase and nap go to the enemy, hop to the ground enemy and fly to the flying enemy. That leaves {fewest} rules
      out of {rules_before}. A snail needs only what is new, such as crawling, but as a ground enemy it would hop! Instead
      of dragging, you can tap a rule and then its new place.
  view: family-tree
  instruments: [family-tracks]
challenge:
  text: Use the fewest rules. Everyone must act as before.
  goals:
  - {label: Save a rule, when: [rules < rules_before, changed == 0], hold: 0.5}
  - {label: '{fewest} rules, same behaviour', when: [rules <= fewest, changed == 0], hold: 1}
solution:
- set: {take: 1, take_from: 4}
- set: {drop_on: 1}
- set: {take: 3, take_from: 5}
- set: {drop_on: 2}
- set: {take: 4, take_from: 6}
- set: {drop_on: 1}
- {wait: 2.5}
- set: {take: 4, take_from: 1}
- set: {drop_on: 3}
- set: {take: 2, take_from: 7}
- set: {drop_on: 1}
- {wait: 1.5}
map: |
  ###############
  #.............#
  #.............#
  #.............#
  #.............#
  #...##........#
  #...##...~~...#
  #........~~...#
  ###############
