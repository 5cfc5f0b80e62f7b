# The numbers that hold for the whole world. A scene can change them under `rules:`.
# Distances are in cells and times in seconds.
format: 1
swords: [16, 24, 36, 43, 60, 75, 90, 140] # their damage; the first is the Old Sword
rules:
  hero_health: 100
  hero_speed: 2.8
  hurry_speed: 14 # a carried hero, on its way round a wall
  sword: 1 # which of the swords the hero has
  sword_reach: 1.8
  sword_pace: 0.5 # from one swing to the next
  knockback: 0.5 # how far a hit pushes a monster whose poise is used up
  poise_time: 2 # from no poise to full poise
  peace: 1.2 # no attack begins this soon after the start, unless the hero hits first
  side_sight: 0.5 # the share of `aggro` that a calm monster sees outside its cone
  glimpse_time: 1 # of half seeing, before a resting monster turns round
  stuck_time: 2 # without progress, which then counts as arriving
  think_spread: 0.2 # how much a think time varies; at 0 all monsters decide together
  health_share: 0.17 # what each level adds, as a share of the level 1 value
  damage_share: 0.10
  reward_share: 0.25 # experience and coins
