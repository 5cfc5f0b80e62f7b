format: 1
words:
  - word: path search
    meaning: Trying cell after cell, until the shortest way to a goal is found.
  - word: nearest spot
    meaning: Of all the places that it can walk to, the one closest to you.
  - word: think time
    meaning: The time from one decision of a monster to its next.
  - word: call range
    meaning: How far away other monsters can hear a call.
  - word: frame
    meaning: One of the many pictures that a game draws each second.
