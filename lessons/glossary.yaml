# What the bold words mean. A chapter can add its own in a glossary.yaml in its folder.
# `word` lists the plain form first, then the other forms that the texts use.
format: 1
words:
  - word: state, states
    meaning: What a monster is busy with right now, such as walking or chasing. It is always in exactly one.
  - word: state machine, state machines
    meaning: A plan made of states and arrows. It says what a monster does, and when it switches to something else.
  - word: transition, transitions
    meaning: A switch from one state to another. In the diagram it is an arrow.
  - word: shortcut, shortcuts
    meaning: A quicker way that leaves out a step.
  - word: flag, flags
    meaning: A tiny memory that can hold only yes or no.
  - word: last saw, last seen
    meaning: The place where you were when you went out of sight. The monster goes there to look for you.
  - word: variable, variables
    meaning: A place with a name, where a program keeps a value. The value can change.
  - word: predict, predicts
    meaning: To say what will happen before it happens.
  - word: line of sight, lines of sight
    meaning: The straight line from a monster's eyes to you. If a wall cuts it, you are hidden.
  - word: ray casting, cast a ray
    meaning: Following a straight line, bit by bit, to find the first thing in its way.
  - word: hearing, hears, hear
    meaning: Very close by, a monster notices you even behind its back.
  - word: half seeing, half sees
    meaning: The monster has a feeling that someone is there. If you stay, it turns to look.
  - word: sight cone, sight cones
    meaning: The patch of floor that a monster can see, like the beam of a torch.
  - word: aggro, aggro range
    meaning: Game makers' word for a monster noticing you and coming after you.
  - word: call, calls
    meaning: A monster that notices you tells the others nearby. Then they come too.
  - word: telegraph, telegraphs
    meaning: A sign that an attack is coming, so that you have time to dodge.
  - word: cooldown, cooldowns
    meaning: The time a monster has to wait before it can attack again.
