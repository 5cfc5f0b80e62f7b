format: 1
words:
  - word: bounding box, axis-aligned bounding box (AABB)
    meaning: An upright rectangle round a thing. The game tests it instead of the real shape.
  - word: overlap
    meaning: Two things overlap when they cover the same spot.
  - word: x axis
    meaning: The number line that runs from left to right.
  - word: y axis
    meaning: The number line that runs from top to bottom.
  - word: interval
    meaning: All the numbers between a start and an end.
  - word: hit box
    meaning: The invisible box in which a figure can be hit.
  - word: picture box
    meaning: The smallest box round a figure that stands still.
  - word: draw box
    meaning: A box that is big enough for all of a figure's moves.
  - word: wall box
    meaning: A flat box at a figure's feet. It bumps into walls.
  - word: zone, zones
    meaning: One of a figure's boxes, with a rule of its own.
  - word: outline
    meaning: A line round a thing, made of straight edges.
  - word: convex
    meaning: Without dents. An egg is convex, but a banana is not.
  - word: separating axis test
    meaning: Looking for a straight gap between two shapes, along each of their edges.
