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
  side_sight: 0.5 # the share of `aggro` that a calm monster sees outside its cone
  glimpse_time: 1 # of half seeing, before a resting monster turns round
  stuck_time: 2 # without progress, which then counts as arriving
  think_spread: 0.2 # how much a think time varies; at 0 all monsters decide together
  health_share: 0.17 # what each level adds, as a share of the level 1 value
  damage_share: 0.10
  reward_share: 0.25 # experience and coins
  lead: 0.6 # shooters aim at most this far ahead of a running hero
  burn_time: 2
  burn_damage: 1 # twice a second
  slow_time: 1.5
  slow_share: 0.5 # of the hero's speed
  fall_time: 0.8
  gate_range: 3 # a guardian feels a hero this near to the middle of its gate
  arena_range: 12 # monsters this near to a guardian's post join it, if they can walk there

  # The shy monster and its world.
  day_length: 120 # with its night, where a scene sets no `time`
  hunger_rate: 0.7
  thirst_rate: 0.4
  sleep_rate: 0.5
  need_felt: 70 # needs run from 0 to 100
  need_met: 10
  cannot_wait: 90 # it then drinks by day, or sleeps by night
  starving_at: 100
  meal_time: 6 # these three are for a need of 100
  drink_time: 10
  sleep_time: 30
  climb_time: 1.5
  dig_time: 1.2 # in soil; harder ground takes twice as long
  regrow_time: 40
  light_cost: 8 # in steps, on top of the step itself
  plans_ahead: 1 # at 0 it always takes the dimmest neighbour
  lamp_range: 3
  animals_scare: 0
  calm_time: 3 # without a watcher in sight
  cover_range: 10
  found_range: 1.6
  close_range: 2.5
  follow_time: 2
  back_off: 3
  trust_rate: 10
  rope_trust_rate: 4
  return_time: 20
  break_out_time: 15
  earshot: 5

  # The five rules of a fair fight. 0 switches one off.
  telegraph: 1 # every attack has its wind-up
  aim_lock: 0.3 # shooters stop turning this long before the shot
  peace: 1.2 # no attack begins this soon after the hero enters a room, unless the hero hits first
  safe_touch: 1 # touching a monster never hurts
  slow_thinking: 1 # monsters take their think time, and pause at "!"
