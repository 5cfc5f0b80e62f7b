format: 1
order: 50
title: Boxes that bump
about: How a game knows that two things touch
core: true
pages: [overlap, shadows, hit-box, door, stomp, hull]
