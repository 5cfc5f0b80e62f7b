format: 1
toy: {kind: growth}
map: .
monsters:
- {kind: spider, at: [0.5, 0.5], level: 2}
numbers: {answer: 13}
page:
  title: numbers/growth
  age: 12
  text: One spider adds {health_share} % of its first health at each level. The other multiplies its health by {factor}. Is
    that the same? Guess, then drag to the right!
  more: "Adding gives a straight line: **linear** growth. Multiplying gives a curve that gets steeper and steeper: **exponential**
    growth. Each new piece is bigger, because it is a share of all that is there already.\nThis game adds, so that your sword
    can keep up. Money in a savings account multiplies."
  teacher:
    aim: Children tell linear from exponential growth, by the rule and by the graph.
    question: Both spiders are alike at levels 1 and 2. How far apart will they be at level 20?
    mistake: “The same per cent means the same growth.” It matters what it is a per cent of.
    answer: With the share that the page starts with, “times” is more than double from level {answer}, and more than four
      times as much at level 20. With a smaller share it takes longer, but multiplying always pulls ahead in the end.
  view: growth_curves
  instruments: [controls, growth_sums]
  controls: [level, {knob: health_share, from: 0.05, to: 0.3}]
challenge:
  text: From which level does “times” have more than double?
  goals:
  - {label: First level over double, when: [ratio > 2, ratio_before <= 2], hold: 2}
solution:
- {wait: 0.4}
- set: {level: 20}
- {wait: 0.8}
- set: {level: answer}
- {wait: 2.5}
