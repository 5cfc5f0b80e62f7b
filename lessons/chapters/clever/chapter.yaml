format: 1
order: 96
title: Clever brains
about: Timers, counters, secret codes and chance
pages: [nap, knock, odd, secret, boss, twins, dice, copy]
