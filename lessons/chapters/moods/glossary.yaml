format: 1
words:
  - word: condition, conditions
    meaning: A sentence that is either true or false, such as “It sees you.”
  - word: rule, rules
    meaning: An arrow with its conditions. When they are all true, the monster follows the arrow.
