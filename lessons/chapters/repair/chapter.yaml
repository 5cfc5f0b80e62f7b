format: 1
order: 94
title: Find the bug
about: Eight muddled brains, and you put them right
pages: [stuck, never, order, less, jitters, and, forgets, spider]
