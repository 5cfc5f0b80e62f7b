format: 1
words:
  - word: rule, rules
    meaning: It tells the computer what to do, or how to work something out.
  - word: variable
    meaning: A number with a name. The game remembers it and can change it.
  - word: object
    meaning: One thing in a program, with its own data and the things it can do.
  - word: data
    meaning: The numbers and words that a program remembers.
  - word: call
    meaning: To ask an object to do one of the things it can do.
  - word: class
    meaning: A plan for building many objects of one sort.
  - word: method
    meaning: One thing that an object can do.
  - word: parent
    meaning: It holds the rules that everyone below it shares.
  - word: inherits, inheritance
    meaning: Getting the rules of a parent without writing them again.
  - word: refactoring
    meaning: Tidying a program so that it still does the same.
  - word: layout rule
    meaning: It works out where things go on the screen.
  - word: responsive design
    meaning: A layout that fits itself to any screen.
