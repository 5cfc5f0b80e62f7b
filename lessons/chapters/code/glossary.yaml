format: 1
words:
  - word: Python
    meaning: A programming language. People write games, websites and robot brains in it.
  - word: code
    meaning: A program that is written down as text, so that a computer can read it.
  - word: syntax error, syntax errors
    meaning: A slip in spelling or punctuation. The computer cannot even read such a program.
  - word: indented
    meaning: Moved to the right with spaces. In Python this shows which lines belong to an “if”.
  - word: function
    meaning: A piece of a program with a name. It is given some values, and gives an answer back.
  - word: Scratch
    meaning: A free program in which you build games from colourful blocks.
