format: 1
map: .
page:
  title: Set a puzzle
  age: 10
  text: Take rules out of a brain that works. Can a friend mend it?
  more: >-
    A puzzle has two brains. The solution has to win every test, and the start brain has to
    lose at least one. The buttons above the map say which test and which brain you are changing.

    Each test has its own map, places and walk of the hero. The more they differ, the less a lucky
    brain can win them all.
  teacher:
    aim: Children write tests that tell a right program from a wrong one.
    question: Which wrong brain would still pass all your tests? Which new test would catch it?
    mistake: “It worked once, so the brain is right.”
    answer: >-
      One run shows only one case. You can set puzzles for your class here too, with hints and a
      note, and put them into a lesson with “Make a lesson” in the menu.
  show: [cone, label, health]
  drag: run
  instruments: [puzzle_card]
