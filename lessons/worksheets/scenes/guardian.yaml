# For exercises that need a guardian's numbers.
format: 1
map: |
  ..G
monsters:
  - {kind: spider, at: [0.5, 0.5], guardian: descent}
