format: 1
words:
  - word: profile
    meaning: All the numbers that say what a monster can do.
  - word: level
    meaning: A number that says how strong a monster is. Level 1 is the weakest.
  - word: formula
    meaning: A recipe for a sum. Put numbers in, and the answer comes out.
  - word: linear
    meaning: It grows by the same amount at every step.
  - word: exponential
    meaning: It is multiplied by the same number at every step.
  - word: damage
    meaning: How much health one hit takes away.
  - word: round up
    meaning: Go on to the next whole number, however small the part left over.
