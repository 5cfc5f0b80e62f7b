# How the stage can look. A scene picks one with `look`, and gets the first if it does not.
# Floors stay dark, because the marks and words on them are light.
format: 1
looks:
  dungeon:
    label: Dungeon
    floor: "#3d4972"
    floor_dark: "#39446b"
    wall_top: "#8790b8"
    wall_side: "#565e86"
    wall_shine: "#a6aed0"
    water: "#2f7fc1"
    water_bank: "#25619b"
    decorations: [things/pebbles, things/tuft]
  cellar:
    label: Old cellar
    floor: "#51443f"
    floor_dark: "#4b3f3a"
    wall_top: "#a8917c"
    wall_side: "#73604f"
    wall_shine: "#c6b19c"
    water: "#2f7fc1"
    water_bank: "#25619b"
    decorations: [things/pebbles, things/web]
  sand:
    label: Sand caves
    floor: "#6a5233"
    floor_dark: "#634c2f"
    wall_top: "#d9b675"
    wall_side: "#a07f45"
    wall_shine: "#f0d59c"
    water: "#2f9fb8"
    water_bank: "#257a90"
    decorations: [things/pebbles]
  ice:
    label: Ice caves
    floor: "#2f5b82"
    floor_dark: "#2b547a"
    wall_top: "#b7dff2"
    wall_side: "#6fa5c8"
    wall_shine: "#e9f8ff"
    water: "#173f78"
    water_bank: "#102f5c"
    decorations: [things/icicle, things/snowflake]
  swamp:
    label: Swamp
    floor: "#34503a"
    floor_dark: "#2f4935"
    wall_top: "#7d9a66"
    wall_side: "#4f6a42"
    wall_shine: "#a3bd86"
    water: "#2a7f78"
    water_bank: "#1e5f5a"
    decorations: [things/reed, things/mushroom, things/tuft]
  crystal-mine:
    label: Crystal mine
    floor: "#40305f"
    floor_dark: "#3a2b58"
    wall_top: "#8f78b8"
    wall_side: "#5c4a86"
    wall_shine: "#bfa8e6"
    water: "#3f6fd1"
    water_bank: "#2f53a3"
    decorations: [things/crystal, things/pebbles, things/crystal]
  fire:
    label: Fire caves
    floor: "#43282e"
    floor_dark: "#3d2429"
    wall_top: "#96605a"
    wall_side: "#633a3a"
    wall_shine: "#c08370"
    water: "#f07a2a"
    water_bank: "#b8461c"
    decorations: [things/flame, things/pebbles]
  mushroom:
    label: Mushroom wood
    floor: "#27494f"
    floor_dark: "#234249"
    wall_top: "#5f9a9a"
    wall_side: "#3c686c"
    wall_shine: "#8cc4bd"
    water: "#5a63d0"
    water_bank: "#4148a0"
    decorations: [things/mushroom, things/tuft, things/mushroom]
  shadow:
    label: Shadow halls
    floor: "#2c2e48"
    floor_dark: "#282a42"
    wall_top: "#62658c"
    wall_side: "#3f4163"
    wall_shine: "#8588b0"
    water: "#3a4fa0"
    water_bank: "#2b3a78"
    decorations: [things/web, things/crystal]
  meadow:
    label: Meadow
    floor: "#477a48"
    floor_dark: "#437444"
    wall_top: "#9aa39a"
    wall_side: "#68726b"
    wall_shine: "#bcc4b9"
    water: "#2f7fc1"
    water_bank: "#25619b"
    decorations: [wild/grass, wild/grass, wild/flower]
