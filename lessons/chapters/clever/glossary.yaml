format: 1
words:
  - word: timer, timers
    meaning: A clock inside a program. It measures how long something has lasted.
  - word: counter, counters
    meaning: A number that a program remembers. It can add 1 to it, or set it back to 0.
  - word: parity
    meaning: Whether a number is odd or even.
  - word: accepts
    meaning: A state machine accepts a row of signs if they lead it from its start to its goal.
  - word: phase, phases
    meaning: A part of a boss fight with rules of its own.
  - word: protocol
    meaning: An agreement on who sends which message when, and what it means.
  - word: chance
    meaning: What nobody can know beforehand, such as the next roll of a die.
  - word: black box
    meaning: A thing that you cannot look into. You only see what goes in and what comes out.
