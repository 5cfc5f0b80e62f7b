format: 1
toy: {kind: search}
map: |
  ###############
  #.............#
  #.............#
  #......#......#
  #......#......#
  #......#......#
  #.............#
  #.............#
  ###############
hero: {at: [12.5, 4.5]}
monsters:
- {kind: spider, at: [2.5, 4.5], set: {aggro: 0, hearing: 0, short_rest: 3600, long_rest: 3600}}
numbers: {long_way: 20}
page:
  title: hunt/path
  age: 8
  text: The spider tries one cell after another, until it gets to you. That is a **path search**. Draw on the floor to put
    walls in its way!
  more: "The number in a cell says how far it is from the spider's home. A straight step counts 1, and a slanted one about
    1.4.\nWhich waiting cell comes next? The spider adds that number to the rest of the way, as if there were no walls. The
    smallest sum wins. This search is called A* (“A star”), and every monster here uses it."
  teacher:
    aim: Children follow an algorithm step by step, and see that it always finds a shortest way.
    question: Stop the search. Which waiting cell will it look at next? Why that one?
    mistake: “It just sees the way, as I do.” Or, “I can trick it into a longer way than it needs.”
    answer: The one where its number and the rest of the way make the smallest sum. Three walls make a zigzag, with gaps at
      the bottom, the top and the bottom. Shutting the spider out does not count.
  show: [home]
  tools: [wall, homes]
  instruments: [search]
challenge:
  text: Make its way to you at least {long_way} steps long.
  goals:
  - {label: 'Steps: {steps} of {long_way}', when: [found, reaches, steps >= long_way], hold: 1}
solution:
- {wall: [7.5, 6.5]}
- {wall: [7.5, 7.5]}
- {wall: [7.5, 2.5]}
- {wall: [4.5, 1.5]}
- {wall: [4.5, 2.5]}
- {wall: [4.5, 3.5]}
- {wall: [4.5, 4.5]}
- {wall: [4.5, 5.5]}
- {wall: [10.5, 1.5]}
- {wall: [10.5, 2.5]}
- {wall: [10.5, 3.5]}
- {wall: [10.5, 4.5]}
- {wall: [10.5, 5.5]}
- {until: found}
- {wait: 8}
