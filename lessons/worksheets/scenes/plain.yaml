# For exercises that need only a spider's numbers or its brain.
format: 1
map: |
  ...
monsters:
  - {kind: spider, at: [1.5, 0.5]}
