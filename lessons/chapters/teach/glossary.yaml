format: 1
words:
  - word: program, programs
    meaning: Rules that tell a computer exactly what to do. It follows them, and adds nothing of its own.
  - word: test, tests
    meaning: A little story that tries out your program. A good program passes them all.
  - word: limit, limits
    meaning: The number at which a rule changes from false to true, such as 3 in “more than 3 cells away”.
  - word: loop, loops
    meaning: Steps that lead back to their start, so that they happen again and again.
  - word: interrupt, interrupts
    meaning: Something so urgent that a program drops whatever it is doing.
