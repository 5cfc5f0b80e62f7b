format: 1
order: 100
title: Build your own
about: Your map, your monster, your puzzle
pages: [map, monster, brain, challenge, puzzle]
