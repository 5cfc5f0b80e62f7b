format: 1
facts:
  - "Level 1: **{first}** health"
  - "Plus: **{health_share} %** of its first health"
  - "Times: **× {factor}**"
hint: >-
  Work it out level by level. Plus always adds the same piece. Times takes its share of all that is
  there already.
why: >-
  Plus adds {piece} each time, and has {added}. The pieces of Times grow along with it, so it has
  {multiplied}.
vary:
  first: 100
  share: [0.1, 0.2, 0.3]
  goal: 3
  piece: =first * share
scene:
  toy: {kind: growth}
  map: "."
  rules: {health_share: =share}
  monsters:
    - {kind: spider, at: [0.5, 0.5], set: {health: =first}}
  page: {view: growth_curves}
question: How much health does the Times spider have at level {goal}?
# The numbers are such that nothing has to be rounded.
cases:
  - {}
  - vary: {first: [25, 50, 75], share: [0.2, 0.4]}
  - vary: {first: [20, 40, 60, 80], share: 0.5}
  - question: How much health does the Plus spider have at level {goal}?
    vary: {first: [40, 50, 60, 100], goal: [3, 4]}
    number: {of: added}
then: [set: {level: =goal}]
linger: 0.4
number: {of: multiplied, from: 30, to: 190}
