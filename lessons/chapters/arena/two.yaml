format: 1
match: {teams: [sun, moon], players: [0, 3], swap: true, dizzy: 3}
kinds:
  sun: {label: Sun, brain: helper, skin: "#ffd94a"}
  moon: {label: Moon, brain: helper, skin: "#6cb8ff"}
brains:
  helper:
    states:
      nap: {action: nap, place: [0.5, 0.9]}
      fetch: {action: fetch_gem, place: [0, 0.1]}
      bring: {action: bring_home, place: [1, 0.1]}
    rules:
      - {from: nap, to: fetch, when: state_time >= 8}
      - {from: fetch, to: bring, when: carries_gem}
      - {from: bring, to: nap, when: done}
page:
  title: Two against each other
  age: 8
  text: >-
    Find a partner! Each of you drags one runner, both at once. At a keyboard, one takes
    W, A, S and D, and the other takes the arrow keys.
  more: >-
    What is best depends on what the other one does. If they gather, you can raid their nest. If
    they raid, you can guard yours. If they guard, you can gather in peace. It is like rock, paper,
    scissors.
  teacher:
    aim: A good strategy depends on the opponent's strategy.
    question: What worked against your partner? Would it work against everyone?
    mistake: “There is one best trick.”
    answer: >-
      Gathering, raiding and guarding each have an answer. Collect the children's tricks on the
      board as if-then sentences. They become rules on the next pages.
  instruments: [diagram]
  show: [label]
  drag: run
challenge:
  text: Play a whole match. Sun or Moon, who will win?
  goals:
    - {label: A player brings a gem home, when: [steered, brought > 0]}
    - {label: Play to the end, when: match_over}
  hints:
    - Each of you has one half of the field to tap on, and your own runner.
    - A carrier is slow. Run into it, and take the gem that it drops!
  wrong_ways:
    - when: [steered, carries_gem, still, not match_over]
      hold: 3
      say: You can carry only one gem. Bring it to your nest!
      steps: [run_to: [9.5, 10.5], wait: 4]
solution:
  - run_to: [9.5, 10.5]
  - run_to: [12.8, 6.2]
  - run_to: [9.5, 0.5]
  - run_to: [12.8, 4.8]
  - run_to: [3.6, 5.5]
  - wait: 1
  - run_to: [12.5, 5.5]
  - until: match_over
