format: 1
seconds: 16
look: crystal-mine
numbers: {gems: 2}
map: |
  ##########
  #........#
  #........#
  #........#
  #........#
  ##########
monsters: [{kind: pupil, at: [2, 3]}]
things: [{kind: gem, at: [5.5, 1.8]}, {kind: gem, at: [7, 4.2]}]
kinds: {pupil: {based_on: buddy, label: Pip, brain: mine}}
brains:
  mine:
    states:
      fetch: {action: fetch_gem, place: [0, 0.5]}
      bring: {action: bring_home, place: [1, 0.5]}
    draft: |
      def decide(state, me):
          if state == "{fetch}" and me.carries_gme:
              retrun "{bring}"
          if state == "{bring}" and me.carries_gem:
              return "{fetch}"
          return state
page:
  title: Typing slips
  age: 10
  text: The computer points out two mistakes. Find the third yourself! Tap the code to type.
  more: >-
    A computer cannot guess what you meant. With a **syntax error** or a misspelt name it stops, and
    says where.

    Other mistakes are perfectly good Python that does the wrong thing. No message warns you of those.
    Only a test shows them.
  teacher:
    aim: An error message says where to look. Code without messages can still be wrong.
    question: Why does the computer find two of the mistakes, but not the third?
    mistake: “Nothing is red any more, so my program is right.”
    answer: >-
      “retrun” and “carries_gme” are no words that it knows. Line 4 is good Python, but lacks a “not”:
      {name} should fetch again when it no longer carries a gem.
  instruments: [python_editor]
  show: [label, home]
challenge:
  text: Mend the code, so that {name} brings all the gems home.
  goals:
    - {label: All gems are home, when: brought >= gems}
  hints:
    - Read the red note. Which word is underlined?
    - When nothing is red any more, watch a test. Which rule is taken too soon?
    - In line 4, {name} should fetch again only when it does **not** carry a gem. Put “not” after “and”.
  wrong_ways:
    - when: [action == fetch_gem, action_before == bring_home, state_time < 0.05, carries_gem]
      then: end
      say: "{name} goes for the next gem while it still carries one."
    - when: [action == fetch_gem, carries_gem]
      hold: 1.5
      then: end
      say: "{name} has a gem, but does not bring it home."
    - when: [action == bring_home, not carries_gem]
      hold: 1.5
      then: end
      say: "{name} has nothing to bring, and just stands there."
puzzle:
  offers: {senses: [carries_gem, sees_gem, near_gem, at_home]}
  par: 2
  trials:
    - {}
    - look: meadow
      time: day
      numbers: {gems: 3}
      map: |
        T........T
        ..........
        ..........
        ..........
        ..........
        b........T
      monsters: [{kind: pupil, at: [5, 3]}]
      things: [{kind: gem, at: [2, 1.6]}, {kind: gem, at: [8, 2.2]}, {kind: gem, at: [3, 4.8]}]
    - look: swamp
      map: |
        ....~~....
        ....==....
        ....~~....
        ....~~....
        ....~~....
        ....~~....
      monsters: [{kind: pupil, at: [7, 2.5], facing: 180}]
      things: [{kind: gem, at: [8.6, 4.8]}, {kind: gem, at: [2.6, 2.5]}]
  solution:
    draft:
    rules:
      - {from: fetch, to: bring, when: carries_gem}
      - {from: bring, to: fetch, when: not carries_gem}
  wrong_brains:
    - rules:
        - {from: fetch, to: bring, when: carries_gem}
        - {from: bring, to: fetch, when: carries_gem}
    - rules:
        - {from: fetch, to: bring, when: not carries_gem}
        - {from: bring, to: fetch, when: carries_gem}
