format: 1
hint: Everyone below the new place inherits the rule. Who among them does not have it yet?
why: >-
  Everyone below the parent inherits the rule. Only those who did not have it before act
  differently.
# Each creature is a sum of rules: chase 1, nap 2, hop 4, fly 8, spin 16, glow 32.
vary:
  a: [0, 1]
  b: [0, 1]
  c: [0, 1]
  extra: [0, 16]
scene:
  toy: {kind: family}
  page: {view: family-tree, instruments: [family-tracks]}
cases:
  - question: The jelly's rule “naps” moves up to Enemy. How many act differently then?
    scene: {toy: {set: {jelly: 6, hedgehog: =4 + extra + 2 * a, bat: =9 + 2 * b, bee: =40 + 2 * c}}}
    then: [set: {take: 2, take_from: 4}, set: {drop_on: 1}]
  - question: The bee's rule “chases” moves up to Enemy. How many act differently then?
    scene: {toy: {set: {jelly: =6 + a, hedgehog: =4 + extra + b, bat: =10 + c, bee: 41}}}
    then: [set: {take: 1, take_from: 7}, set: {drop_on: 1}]
  - question: The jelly's rule “hops” moves up to Ground enemy. How many act differently then?
    scene: {toy: {set: {jelly: 6, hedgehog: =1 + extra + 4 * a, bat: =9 + 2 * b, bee: =40 + c}}}
    then: [set: {take: 3, take_from: 4}, set: {drop_on: 2}]
linger: 1.5
number: {of: changed, from: 0, to: 3}
