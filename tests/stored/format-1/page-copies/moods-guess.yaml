format: 1
seed: 5
map: |
  ###############
  #.............#
  #.............#
  #........##...#
  #.........#...#
  #.........#...#
  #.............#
  #.............#
  ###############
hero: {at: [12.5, 4.5]}
monsters:
- {kind: spider, at: [4.5, 4.5], facing: 0, set: {chase_speed: 1.6, damage: 10, stroll: 1.2}}
script:
- {t: 1.5, run_to: [5.4, 3.6]}
- {t: 6.6, run_to: [11.5, 2.2]}
- {t: 8.8, run_to: [13.4, 6.5]}
- {t: 24, run_to: [5, 5.2]}
- {t: 29, run_to: [13.4, 7.2]}
- {t: 32, run_to: [12, 4.5]}
- {t: 46, run_to: [4.6, 4]}
- {t: 51, run_to: [13.4, 1.6]}
- {t: 54, run_to: [12, 5]}
numbers: {guesses: 5}
page:
  title: moods/guess
  age: 8
  text: This time the hero runs by itself, and the spider's head stays shut. If you know the rules, you can **predict** what
    it will do. Vote, then tap!
  more: "A state machine has no secrets. From its state and what it senses, you can work out the next state every time.\nThe
    tab “Guess” is on every page with a monster, so you can play this game there too."
  teacher:
    aim: Children predict a program's next step from its rules, and check their prediction.
    question: Which state is it in, and what can it sense right now? Which arrows lead on from there?
    mistake: “It picks its next state by chance.”
    answer: Only the length of a rest and the goal of a walk are left to chance. Let the class vote before each tap; the reason
      then appears with the answer.
  guess: true
  show: [cone, label, last_seen, home, health]
challenge:
  text: Predict the spider's next state {guesses} times.
  goals:
  - {label: 'Right so far: {right_guesses}', when: right_guesses >= guesses}
solution:
- {until: right_guesses >= guesses}
- {wait: 0.1}
