format: 1
match: {teams: [pupil, wanderer], players: [0], seconds: 45, dizzy: 3}
# Some lie near each nest, within reach of a slow hand.
things:
  - {kind: gem, at: [9.5, 5.5]}
  - {kind: gem, at: [9.5, 1.5]}
  - {kind: gem, at: [9.5, 9.5]}
  - {kind: gem, at: [7, 3.5]}
  - {kind: gem, at: [7, 7.5]}
  - {kind: gem, at: [12, 3.5]}
  - {kind: gem, at: [12, 7.5]}
kinds: {pupil: {label: Pip, brain: fans}}
brains:
  fans:
    states:
      cheer: {action: dance}
page:
  title: Into the arena!
  age: 8
  text: >-
    Drag your runner to a gem, and then back to your **nest**. The arrow keys work too. Your two
    friends have no plan yet, so they only cheer.
  more: >-
    Watch what you do. You look for a gem, you bring it home, and then you start again. A plan like
    that is called a **strategy**. Soon you will write yours down as a brain, and then all three
    can follow it.
  teacher:
    aim: The children learn the rules by playing, and notice that they follow a plan.
    question: How do you decide where to run next?
    mistake: “I just run.” Yet everyone looks for a gem with empty hands, and for the nest with full ones.
    answer: By whether I am carrying a gem. Those are two states, with an arrow each way.
  instruments: [diagram]
  show: [label]
  drag: run
challenge:
  text: Have more gems in your nest when the time is up.
  goals:
    - {label: Bring a gem home, when: score > 0}
    - {label: Win the match, when: match_won}
  hints:
    - A gem only counts once it is in your nest.
    - Take the gems that are nearest. They grow back!
  wrong_ways:
    - when: [steered, carries_gem, still, not match_over]
      hold: 3
      say: You can carry only one gem. Bring it to your nest!
      steps: [run_to: [7, 3.5], wait: 4]
    - when: [match_over, not match_won]
      then: end
      say: Not enough gems this time. Try the ones nearest to your nest!
      steps: [run_to: [4.5, 5.5], until: match_over]
solution:
  - run_to: [7, 3.5]
  - run_to: [2.5, 4.8]
  - run_to: [7, 7.5]
  - run_to: [2.5, 6.2]
  - run_to: [7, 3.5]
  - run_to: [2.5, 4.8]
  - run_to: [7, 7.5]
  - run_to: [2.5, 6.2]
  - run_to: [7, 3.5]
  - run_to: [2.5, 4.8]
  - run_to: [7, 7.5]
  - run_to: [2.5, 6.2]
  - run_to: [7, 3.5]
  - run_to: [2.5, 4.8]
  - run_to: [7, 7.5]
  - run_to: [2.5, 6.2]
  - run_to: [7, 3.5]
  - run_to: [2.5, 4.8]
  - run_to: [7, 7.5]
  - run_to: [2.5, 6.2]
  - until: match_over
