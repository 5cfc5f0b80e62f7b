format: 1
exercises:
  - kind: sums
    title: Spider sums
    text: A spider has {health} health and leaves {coins} coins.
    sums:
      - {text: "A new kind has 1.5 times the health. How much is that?", sum: health * 1.5}
      - {text: "A room has 3 spiders, and an arena twice as many. How many coins do they leave in the arena?", sum: 3 * 2 * coins}
  - kind: sums
    title: Guardian sums
    scene: guardian
    text: As a guardian, the spider has {health} health and does {damage} damage.
    sums:
      - {text: "Your sword does {sword_damage} damage. How many hits does it take?", sum: health / sword_damage}
      - {text: "You have {hero_health} health. How much is left after one bite?", sum: hero_health - damage}
  - kind: drawing
    title: Your own kind
    text: Pick a species, and draw a new kind of it. Write down its name, its colours and two multipliers. At which depth does it live?
