# What the fast-forward model assumes about a player, and what it aims for.
format: 1
dodged: 0.75 # the share of all attacks that a player avoids
safe_danger: 0.5 # a depth is safe if its worst arena costs at most this share of the hero's health

# Each target is [least, most].
judged_depths: [3, 20] # above these, the first swords are still to be outgrown
lead: [1, 3] # the hero's level minus the depth
spider_hits: [1, 1]
stunder_hits: [3, 5]
