format: 1
order: 98
title: The arena
about: Brain against brain, and a tournament for the class
pages: [steer, two, first, second, third, fourth, fifth, tournament]
