format: 1
exercises:
  - kind: sums
    title: Guardian sums
    text: A spider has {health} health, does {damage} damage and leaves {coins} coins.
    sums:
      - {text: "A new kind has 1.5 times the health. How much is that?", sum: health * 1.5}
      - {text: "A guardian has 4 times the health. How much is that?", sum: health * 4}
      - {text: "A room has 3 spiders, and an arena twice as many. How many coins do they leave in the arena?", sum: 3 * 2 * coins}
  - kind: drawing
    title: Your own kind
    text: Pick a species, and draw a new kind of it. Write down its name, its colours and two multipliers. At which depth does it live?
