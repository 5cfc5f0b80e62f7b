format: 1
# With no spread, a roll depends only on the seed and the time of the knock, whatever the brain.
# Each trial's seed gives every number once, so any fair way of sharing out the six passes.
seed: 71
rules: {think_spread: 0}
seconds: 12
look: mushroom
map: |
  ##########
  #........#
  #........#
  #........#
  #........#
  #........#
  ##########
hero: {at: [1.4, 3.5]}
monsters: [{kind: pupil, at: [6, 3.7], facing: 180, set: {chase_speed: 4}}]
things:
  - {kind: plate, at: [2.4, 3.5]}
  - {kind: gem, at: [4.4, 2.3]}
  - {kind: gem, at: [5.2, 1.8]}
  - {kind: key, at: [8.1, 3]}
  - {kind: key, at: [8.1, 4.1]}
  - {kind: flag, at: [4.3, 5]}
  - {kind: flag, at: [5.3, 5.4]}
script:
  - {t: 0.5, run_to: [2.4, 3.5]}
  - {t: 0.85, run_to: [1.4, 3.5]}
  - {t: 2, run_to: [2.4, 3.5]}
  - {t: 2.35, run_to: [1.4, 3.5]}
  - {t: 3.5, run_to: [2.4, 3.5]}
  - {t: 3.85, run_to: [1.4, 3.5]}
  - {t: 5, run_to: [2.4, 3.5]}
  - {t: 5.35, run_to: [1.4, 3.5]}
  - {t: 6.5, run_to: [2.4, 3.5]}
  - {t: 6.85, run_to: [1.4, 3.5]}
  - {t: 8, run_to: [2.4, 3.5]}
  - {t: 8.35, run_to: [1.4, 3.5]}
kinds: {pupil: {based_on: buddy, label: Pip, brain: mine}}
brains:
  mine:
    states:
      home: {action: bring_home, place: [0, 0.5]}
      gem: {action: fetch_gem, place: [1, 0]}
      key: {action: fetch_key, place: [1, 0.5]}
      flag: {action: fetch_flag, place: [1, 1]}
    rules:
      - {from: home, to: gem, when: knock}
      - {from: [gem, key, flag], to: home, when: done}
page:
  title: Surprise me!
  age: 12
  text: >-
    Always a gem. How dull! Leave it to **chance**. In each test, the die shows every number once.
  more: >-
    {name} rolls once for each decision, and all rules look at that same roll. The first rule that
    is true wins. So “at most 4” gets only 3 and 4, if “at most 2” comes before it.

    The tests are picked so that each number comes once. A real die often repeats itself, and evens
    out only over many rolls.
  teacher:
    aim: >-
      Chance makes a program unpredictable. Conditions and their order decide how likely each choice
      is.
    question: How likely is each thing if “at most 4” is tested before “at most 2”?
    mistake: >-
      Only 1, 2 and 3 get an arrow, so half the knocks do nothing. Or a rule asks the die but not
      the knock.
    answer: >-
      Four in six, never, and two in six. It is fair in this order: a knock and at most 2, a knock
      and at most 4, and then any knock.
  instruments: [brain_editor]
  show: [label, home]
challenge:
  text: At each knock, {name} should bring a gem, a key or a flag, all equally likely.
  goals:
    - {label: "Six surprises, two of each", when: brought == 6}
  hints:
    - A die has six numbers, and there are three things. How many numbers does each thing get?
    - >-
      An arrow can ask for a knock and the die together. What one rule takes, the next never sees.
    - "First rule: a knock and at most 2. Second: a knock and at most 4. Third: just a knock."
  wrong_ways:
    - when: [action != bring_home, knocks <= brought]
      hold: 0.05
      then: end
      say: "{name} runs off, though nobody has knocked."
    - when: [action == bring_home, still, knocks > brought]
      hold: 0.6
      then: end
      say: You knocked, but {name} brings nothing. Does every number have an arrow?
    - when: [action == fetch_gem, still, not carries_gem]
      hold: 0.6
      then: end
      say: A third gem? Only two numbers should lead there.
    - when: [action == fetch_key, still, not carries_key]
      hold: 0.6
      then: end
      say: A third key? Only two numbers should lead there.
    - when: [action == fetch_flag, still, not carries_flag]
      hold: 0.6
      then: end
      say: A third flag? Only two numbers should lead there.
puzzle:
  offers: {senses: [knock, die]}
  par: 4
  trials:
    - {}
    - {look: sand, seed: 213}
    - {look: ice, seed: 267}
    - {look: cellar, seed: 460}
  solution:
    rules:
      - {from: home, to: gem, when: [knock, die <= 2]}
      - {from: home, to: key, when: [knock, die <= 4]}
      - {from: home, to: flag, when: knock}
      - {from: [gem, key, flag], to: home, when: done}
  wrong_brains:
    - rules:
        - {from: home, to: key, when: [knock, die <= 4]}
        - {from: home, to: gem, when: [knock, die <= 2]}
        - {from: home, to: flag, when: knock}
        - {from: [gem, key, flag], to: home, when: done}
    - rules:
        - {from: home, to: gem, when: [knock, die == 1]}
        - {from: home, to: key, when: [knock, die == 2]}
        - {from: home, to: flag, when: [knock, die == 3]}
        - {from: [gem, key, flag], to: home, when: done}
    - rules:
        - {from: home, to: gem, when: die <= 2}
        - {from: home, to: key, when: die <= 4}
        - {from: home, to: flag, when: die >= 5}
        - {from: [gem, key, flag], to: home, when: done}
