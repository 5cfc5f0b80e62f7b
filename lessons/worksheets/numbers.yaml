format: 1
exercises:
  - kind: sums
    title: Spider sums
    text: A spider has {health} health, and its bite does {damage} damage. You have {hero_health} health.
    sums:
      - {text: "How much health do you have left after one bite?", sum: hero_health - damage}
      - {text: "How much damage do four bites do?", sum: 4 * damage}
      - {text: "Each spider leaves {coins} coins. How many coins do 12 spiders leave?", sum: 12 * coins}
  - kind: levels
    title: Level up! (12+)
    text: >-
      Each level adds {health_share} % of the level 1 health and {damage_share} % of the level 1
      damage. Round to whole numbers at the end. Fill in the table.
    levels: [1, 2, 3, 6, 11]
  - kind: drawing
    title: Your own monster card
    text: Draw a monster, and give it numbers for health, damage and speed. What is it good at? What is its weak spot?
