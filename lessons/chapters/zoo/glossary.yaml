format: 1
words:
  - word: species
    meaning: Monsters with the same body and the same attacks. All species share one brain.
  - word: kind, kinds
    meaning: A species with small changes, such as another colour or more health.
  - word: multiplier, multipliers
    meaning: A number that you multiply by. Times 2 makes something twice as big.
  - word: OKLCH
    meaning: A way to write a colour as three numbers. L is how light it is, C how colourful, and H which colour.
  - word: depth, depths
    meaning: One floor of the dungeon. The deeper you go, the higher the monsters' level.
  - word: roster
    meaning: The list of the monsters that live at one depth.
  - word: experience
    meaning: Points that you get for beating monsters. Enough of them take you to the next level.
  - word: guardian
    meaning: A very strong monster that keeps a gate shut.
  - word: poise
    meaning: How much damage a monster takes without being pushed back. It fills up again.
  - word: balance
    meaning: A game has balance when it is neither too hard nor too easy, from start to end.
  - word: model
    meaning: A simple copy of something, made of sums. It lets you try things out very quickly.
