format: 1
order: 80
title: The shy monster
about: A small wild creature with needs of its own
pages: [needs, dark, seen, bait, return, bodies]
