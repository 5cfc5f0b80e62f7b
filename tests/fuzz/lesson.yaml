format: 1
title: A teacher's lesson
pages:
  - senses/walls
  - {page: shy/needs, minutes: 5}
  - scene: |
      map: ...
      monsters: [{kind: spider, at: [0.5, 0.5]}]
