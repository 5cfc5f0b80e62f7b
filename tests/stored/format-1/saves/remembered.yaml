# What Monster Lab remembers. It is safe to delete.
format: 1
text_size: 150
language: 'de'
reduced_motion: false
robot: true
light_stage: false
sound: true
two_languages: false
stars:
  - 'workshop/challenge'
  - 'senses/playground'
  - 'senses/walls'
  - 'moods/hit'
