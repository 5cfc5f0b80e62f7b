format: 1
order: 40
title: Fair fights
about: How a monster gives you a chance
pages: [wind-up, aim, race, peace, cheat]
