format: 1
order: 30
title: Finding the way
about: Paths, thoughts and whole packs of spiders
pages: [path, reach, think, pack, swarm]
