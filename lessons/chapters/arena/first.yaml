format: 1
match: {teams: [pupil, wanderer]}
kinds: {pupil: {label: Pip, brain: mine}}
brains:
  mine:
    states:
      fetch: {action: fetch_gem, place: [0, 0.1]}
      bring: {action: bring_home, place: [1, 0.1]}
page:
  title: Your team's brain
  age: 8
  text: Now nobody steers. All three share the brain that you build.
  more: >-
    One brain runs three bodies. Each has its own state, so one can be fetching while another is
    bringing a gem home. Your brain is saved, and comes along to the next rival.
  teacher:
    aim: The plan from playing by hand becomes a state machine. One program runs three bodies.
    question: All three have the same brain. Why do they not always do the same thing?
    mistake: The way back is forgotten, so each brings home only one gem.
    answer: Each has its own state, and sees different things from where it stands.
  instruments: [brain_editor]
  show: [label]
challenge:
  text: Beat Dawdle from both ends of the field.
  goals: [{label: Win each match, when: match_won}]
  hints:
    - How did you play by hand? When did you turn round?
    - Your team needs an arrow to the nest, and another one back to the gems.
    - From “get gem” to “bring home” if it has a gem, and back again when it is done.
  wrong_ways:
    - {when: [match_over, not match_won], then: end, say: This match was not won.}
puzzle:
  trials: [{}, {match: {swap: true}}]
  solution:
    rules:
      - {from: fetch, to: bring, when: carries_gem}
      - {from: bring, to: fetch, when: done}
  wrong_brains:
    - rules: [{from: fetch, to: bring, when: carries_gem}]
    - rules: [{from: bring, to: fetch, when: done}]
