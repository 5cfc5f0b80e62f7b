format: 1
exercises:
  - kind: trace
    scene: watchdog
    title: You are the computer
    text: >-
      Each row is one decision. Look at the arrows that leave the state it is in. Take the first
      one that is true. If none is, it stays.
