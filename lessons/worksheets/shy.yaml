format: 1
exercises:
  - kind: sums
    title: Needs and trust
    text: Write down your sum and the answer.
    sums:
      - text: >-
          Its hunger is at 25. From {need_felt} on, it goes to find food. How much is missing?
        sum: need_felt - 25
      - text: >-
          Its suspicion starts at 100 and falls by {trust_rate} each second. After how many seconds
          does it trust the bait?
        sum: 100 / trust_rate
      - text: With a rope it falls by only {rope_trust_rate} each second. How long does it take now?
        sum: 100 / rope_trust_rate
  - kind: sums
    title: Which way costs less?
    text: The shy monster shuns the light. Work out both ways, and ring the one that it takes.
    sums:
      - {text: "The short way has 4 steps through lamplight. Each of them costs 9.", sum: 4 * 9}
      - {text: "The long way has 13 steps through the dark. Each of them costs 2.", sum: 13 * 2}
  - kind: drawing
    title: Your own priority ladder
    text: >-
      Draw a ladder with five rungs for a hedgehog, a cat or yourself. What matters most goes at the
      top. What would happen if two rungs changed places?
