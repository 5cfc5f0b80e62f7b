format: 1
words:
  - word: needs
    meaning: Hunger, thirst and tiredness. Each is a number that grows until the monster does something about it.
  - word: priority ladder
    meaning: A list of what matters, the most important first. The first rung that applies wins.
  - word: cost
    meaning: What a step counts in a path search. The search finds the way that costs least.
  - word: cover
    meaning: A place where it cannot be seen, such as a bush, a tree or a cave.
  - word: suspicion
    meaning: A number for how little it trusts the bait. At 0 it trusts it.
  - word: memory
    meaning: What a monster has stored, such as a place and a time.
