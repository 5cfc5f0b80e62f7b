format: 1
order: 98
title: Real code
about: The same brain as blocks and in Python
pages: [read, mend, write, take]
