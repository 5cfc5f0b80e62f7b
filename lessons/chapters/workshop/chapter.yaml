format: 1
order: 100
title: Build your own
about: Your map, your monster, your challenge
pages: [map, monster, brain, challenge]
