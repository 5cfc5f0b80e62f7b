# What `guardian: descent` or `guardian: side` makes of any monster.
format: 1
brain: guardian
times: {health: 4, damage: 1.5, poise: 10, size: 1.25, xp: 5, coins: 10} # the coins are its loot
