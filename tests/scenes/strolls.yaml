# Ten minutes of strolling, in which the smallest difference in rounding would grow.
seed: 3
seconds: 600
map: |
  ..#...
  ....~.
  .#....
monsters:
  - {kind: spider, at: [0.5, 0.5]}
  - {kind: spider, at: [3.3, 1.7], facing: 123.4}
