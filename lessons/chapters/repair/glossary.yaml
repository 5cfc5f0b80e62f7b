format: 1
words:
  - word: bug, bugs
    meaning: A mistake in a program. The computer does what is written, and not what was meant.
  - word: debugging
    meaning: Finding a bug and mending it. Watch what happens, ask why, change one thing, and test again.
  - word: dead end, dead ends
    meaning: A state with no arrow that leads out of it.
  - word: unreachable
    meaning: No arrows lead there from the start, so this part of the program never gets its turn.
  - word: priority, priorities
    meaning: What comes first when several things are true at once.
  - word: comparison, comparisons
    meaning: A condition about two numbers, such as “less than 2” or “more than 2”.
  - word: hysteresis
    meaning: Switching on at one number and off at another. The gap between them stops the jitters.
