format: 1
words:
  - word: nest, nests
    meaning: The round place where a team begins. The gems that lie in it are the team's score.
  - word: strategy, strategies
    meaning: A plan that says what to do in each situation, so as to win.
