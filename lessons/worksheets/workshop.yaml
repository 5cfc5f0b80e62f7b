format: 1
comes_first: true
exercises:
  - kind: drawing
    title: Plan your map
    text: Draw walls, water and the goal. Mark where the hero and the monsters start. Then draw a safe way with dots.
  - kind: drawing
    title: Plan your monster
    text: Draw it and give it a name. Write down one strength and one weakness.
  - kind: drawing
    title: Plan its brain
    text: Draw a bubble for each state, and arrows between them. Write on each arrow when the monster takes it.
