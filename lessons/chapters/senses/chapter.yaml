format: 1
order: 10
heading: See how monsters think
title: What can it see?
about: Sight, hearing and the art of sneaking
pages: [playground, walls, behind, sneak]
