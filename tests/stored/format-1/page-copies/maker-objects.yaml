format: 1
toy:
  kind: party
  set:
    knight_level: 4
    knight_experience: 2
    knight_health: 30
    knight_magic: 0
    knight_attack: 8
    knight_defence: 5
    wizard_level: 3
    wizard_experience: 6
    wizard_health: 18
    wizard_magic: 9
    wizard_attack: 4
    wizard_defence: 3
    scout_level: 5
    scout_experience: 0
    scout_health: 12
    scout_magic: 2
    scout_attack: 7
    scout_defence: 3
    bard_level: 2
    bard_experience: 4
    bard_health: 21
    bard_magic: 6
    bard_attack: 3
    bard_defence: 4
    barrier_cost: 3
    attack_experience: 4
    level_experience: 10
    jelly_health: 24
    jelly_attack: 6
page:
  title: maker/objects
  age: 10
  text: An **object** is some **data** plus the things it can do. This party holds four objects. Open one, and **call** what
    it can do. Then the jelly splashes back!
  more: "All four are built from one plan, called a **class**. They have the same six kinds of data, each with numbers of
    its own. What an object can do is a **method**.\nAn attack earns {attack_experience} experience, and {level_experience}
    make a new level. A barrier costs {barrier_cost} magic and stops one splash. A splash takes {jelly_attack} health, less
    the defence."
  teacher:
    aim: An object keeps its data together with the methods that use it.
    question: All four have the same barrier method. Why does it fail for the knight?
    mistake: “The one with the lowest level is the weakest.”
    answer: The method uses the object's own data, and the knight has no magic. The scout has the highest level but the least
      health. Only the wizard and the bard have enough magic to shield her.
  view: party
  instruments: [open-object]
challenge:
  text: Who has the least health? Raise a barrier for that one.
  goals:
  - {label: Open all four, when: opened >= 4}
  - {label: Attack once, when: attack_calls >= 1}
  - {label: Shield the weakest, when: weakest_shielded >= 1}
solution:
- set: {open: 1}
- set: {call_attack: 1}
- {wait: 2}
- set: {open: 4}
- {wait: 0.6}
- set: {open: 3}
- {wait: 1.2}
- set: {open: 2}
- set: {call_barrier: 3}
- {wait: 3}
map: |
  ###############
  #.............#
  #.............#
  #.............#
  #.............#
  #...##........#
  #...##...~~...#
  #........~~...#
  ###############
