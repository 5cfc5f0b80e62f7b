format: 1
order: 92
heading: Program them yourself
title: Teach your monster
about: Your first programs, made of states and arrows
pages: [wake, sleep, follow, watch, fetch, key, jump, creep]
