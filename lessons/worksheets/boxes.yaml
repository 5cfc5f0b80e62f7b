format: 1
exercises:
  - kind: boxes
    title: Bump or no bump?
    text: Do the two boxes bump? Just touching counts too. If they do not, write down where the gap is.
    pairs:
      - {a: {from: [1, 1], to: [5, 4]}, b: {from: [4, 3], to: [7, 5]}}
      - {a: {from: [0, 1], to: [3, 5]}, b: {from: [4, 2], to: [7, 4]}}
      - {a: {from: [1, 2], to: [4, 5]}, b: {from: [4, 1], to: [7, 4]}}
      - {a: {from: [2, 4], to: [7, 6]}, b: {from: [1, 1], to: [5, 3]}}
      - {a: {from: [1, 1], to: [7, 5]}, b: {from: [5, 2], to: [6, 4]}}
      - {a: {from: [6, 0], to: [8, 4]}, b: {from: [1, 3], to: [5, 6]}}
  - kind: drawing
    title: Give it a hit box
    text: Draw a figure with wild hair or a long tail. Then draw a box round the part that should count as a hit.
