# Every attack. Its wind-up, damage and cooldown come from the profile of the monster that has it.
#
#   style    swing hits a fan, ram charges down a lane, leap lands on a disc, shot flies down a lane
#   reach    a share of the profile's reach; of two attacks, the shorter one is used where it can be
#   angle    of a swing's fan, in degrees
#   width    of a lane or a disc, in cells
#   speed    of a ram, a leap or a shot, in cells a second
#   reverse  the cells that a shooter backs away while it aims
#   effect   burning, slowed or fallen; rules.yaml says how long each lasts
#   picture  of a shot; with none it is a `beam` of that colour, from `height` cells above the floor
#   spins    the monster turns round as it swings, or the picture as it flies
format: 1
attacks:
  bite: {label: Bite, style: swing}
  snap: {label: Quick bite, style: swing, angle: 50}
  slap: {label: Slap, style: swing, angle: 150}
  shove: {label: Shove, style: swing, angle: 120}
  whirl: {label: Whirl, style: swing, effect: fallen, spins: true}
  pinch: {label: Pinch, style: swing, angle: 100, reach: 0.35}
  head-butt: {label: Head butt, style: ram, width: 1.3, speed: 9, effect: fallen}
  leap: {label: Leap, style: leap, width: 1.5, speed: 9}
  fireball:
    {label: Fireball, style: shot, width: 0.7, speed: 7, effect: burning, picture: things/fireball}
  triangle-shot:
    label: Triangle shot
    style: shot
    width: 0.5
    speed: 9
    picture: things/triangle-shot
    spins: true
  ice-ball:
    {label: Ice ball, style: shot, width: 0.9, speed: 5, effect: slowed, picture: things/ice-ball}
  laser:
    {label: Laser, style: shot, width: 0.3, speed: 20, reverse: 0.8, beam: "#7dff4a", height: 0.51}
