format: 1
exercises:
  - kind: path
    scene: maze
    title: Through the maze
    text: Draw the spider's shortest way to the hero, from cell to cell. Walls and water stop it, and it cannot cut corners.
  - kind: path
    scene: island
    title: The island
    text: Draw the shortest way that takes the spider as near to the hero as it can get. Slanting steps are allowed, but not round a corner.
  - kind: sums
    title: Spider sums
    text: Write down your sum and the answer.
    sums:
      - text: A spider decides once every {think} seconds. How often does it decide in 10 seconds?
        sum: 10 / think
      - text: One search looks at 40 cells. How many cells is that for 25 spiders?
        sum: 25 * 40
