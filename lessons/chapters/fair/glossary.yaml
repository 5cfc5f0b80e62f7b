format: 1
words:
  - word: telegraph
    meaning: A warning that comes before an attack. It shows where the attack will land.
  - word: cooldown
    meaning: The time that a monster has to wait before it can attack again.
  - word: locks
    meaning: Once the aim locks, the monster stops turning. The shot flies just where it points.
  - word: peace
    meaning: A short time after you enter a room. No monster may begin an attack in it.
