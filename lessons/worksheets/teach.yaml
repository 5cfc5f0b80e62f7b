format: 1
exercises:
  - kind: table
    scene: shy-friend
    title: From arrows to a table
    text: Each arrow is one row of the table. Fill in the gaps.
  - kind: trace
    scene: watchdog
    title: You are the computer
    text: >-
      Each row is one decision. Look at the arrows that leave the state it is in. Take the first
      one that is true. If none is, it stays.
