format: 1
order: 70
title: The monster zoo
about: Species, kinds and guardians
pages: [species, kinds, depths, guardian, balance]
