format: 1
toy: {kind: growth}
map: .
monsters:
- {kind: spider, at: [0.5, 0.5], level: 3}
numbers: {answer: 14}
page:
  title: numbers/levels
  age: 10
  text: Deeper down, spiders have a higher **level**. Every level adds the same piece of health. Guess first, then drag the
    bar to the right!
  more: "The game needs no list of levels. It has one **formula**:\nhealth = {base_health} × (1 + {health_share} % × (level
    − 1))\nWhy level − 1? At level 1, nothing has been added yet. The game rounds only once, at the very end, and a half goes
    up."
  teacher:
    aim: Children follow a formula line by line, and recognise steady growth in a graph.
    question: Does a level 10 spider have twice the health of a level 5 spider? Guess, then look.
    mistake: “At level 10, the piece is added ten times.” It is added nine times.
    answer: 'No, less than twice, because the part from level 1 does not double. Level {answer} is the first with more than
      {hero_health} health. Let the children work it out before they drag: how many pieces does it take to pass the line?'
  view: level_bars
  instruments: [controls, level_sum]
  controls: [level]
challenge:
  text: Find the first level at which it has more health than you.
  goals:
  - label: First level over {hero_health}
    when: [added > hero_health, added_before <= hero_health]
    hold: 2
solution:
- {wait: 0.4}
- set: {level: 10}
- {wait: 0.8}
- set: {level: answer}
- {wait: 2.5}
