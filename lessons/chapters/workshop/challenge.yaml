format: 1
map: .
page:
  title: Set a challenge
  age: 8
  text: Pick a goal and record how you win. Then let a friend play!
  more: >-
    A goal can be about the hero, or about one monster, such as your boss. Under “Order” you can ask
    for the goals one after the other.

    While you record, the hero runs at its real speed. If you lose, just try again. “Show me” plays
    your recording later on.

    After every change, the workshop tries out whether your solution still wins.
  teacher:
    aim: Children turn a scene into a task, and prove that it can be solved.
    question: How can you be sure that your challenge is possible?
    mistake: “If nobody can win it, it is a good challenge.”
    answer: >-
      A recorded solution is the proof. You can make an exercise in the same way, and put it into
      a lesson with “Make a lesson” in the menu.
  show: [cone, label, last_seen, health]
  drag: run
  instruments: [challenge_card]
