format: 1
toy:
  kind: family
  # Each is a sum of rules: chase 1, nap 2, hop 4, fly 8, spin 16, glow 32.
  set: {jelly: 7, hedgehog: 23, bat: 11, bee: 43}
numbers: {fewest: 6}
page:
  title: Write it only once
  age: 10
  text: >-
    These enemies repeat a lot of rules. Drag a rule up into a **parent**, and everyone below it
    **inherits** the rule. But watch out: you can go too high!
  more: >-
    Programmers call this **inheritance**. A hedgehog is a ground enemy, and a ground enemy is an
    enemy. So it follows the rules in all three places.

    A rule that is written once needs mending only once, and a new enemy gets it for free. Tidying a
    program without changing what it does is called **refactoring**.
  teacher:
    aim: Rules that many objects share move into a parent, and the behaviour stays the same.
    question: You want to add a snail. Which rules would you still have to write for it?
    mistake: “The higher a rule is, the better.”
    answer: >-
      Chase and nap go to the enemy, hop to the ground enemy and fly to the flying enemy. That
      leaves {fewest} rules out of {rules_before}. A snail needs only what is new, such as crawling,
      but as a ground enemy it would hop! Instead of dragging, you can tap a rule and then its new
      place.
  view: family-tree
  instruments: [family-tracks]
challenge:
  text: Use the fewest rules. Everyone must act as before.
  goals:
    - {label: Save a rule, when: [rules < rules_before, changed == 0], hold: 0.5}
    - {label: "{fewest} rules, same behaviour", when: [rules <= fewest, changed == 0], hold: 1}
  hints:
    - Which rules do all four have? Which do only two neighbours share?
    - What all four share goes to the top. What two share goes just above them.
  wrong_ways:
    - when: changed > 0
      hold: 1
      say: Someone acts differently now. Move that rule to where only the right ones get it.
      steps: [drag: {widget: rule 33, onto: node 0}, wait: 2]
    - when: [changed == 0, rules < rules_before, rules > fewest]
      hold: 15
      say: "{rules} rules are left, and some are still written twice. Move those up too!"
      steps: [drag: {widget: rule 18, onto: node 0}, drag: {widget: rule 19, onto: node 0}, wait: 16]
# Rules: chase 1, nap 2, hop 3, fly 4, spin 5, glow 6.
# Places: enemy 1, ground enemy 2, flying enemy 3, jelly 4, hedgehog 5, bat 6, bee 7.
solution:
  - set: {take: 1, take_from: 4}
  - set: {drop_on: 1}
  - set: {take: 3, take_from: 5}
  - set: {drop_on: 2}
  - set: {take: 4, take_from: 6}
  - set: {drop_on: 1}
  - wait: 2.5
  - set: {take: 4, take_from: 1}
  - set: {drop_on: 3}
  - set: {take: 2, take_from: 7}
  - set: {drop_on: 1}
  - wait: 1.5
plan:
  - pointer: [drag: {widget: rule 18, onto: node 0}]
  - keys: [tap: rule 18, tap: node 0]
  - pointer: [drag: {widget: rule 19, onto: node 0}]
  - keys: [tap: rule 19, tap: node 0]
  - pointer: [drag: {widget: rule 20, onto: node 1}]
  - keys: [tap: rule 20, tap: node 1]
  - pointer: [drag: {widget: rule 33, onto: node 2}]
  - keys: [tap: rule 33, tap: node 2]
  - wait: 1.5
