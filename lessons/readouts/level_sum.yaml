title: Sum
let:
  base: base_health
  share: health_share * 100
  piece: base * health_share
  count: level - 1
  pieces: count * piece
  exact: base + pieces
  health: round(exact)
rows:
  - {label: At level 1, sum: "{base} health", tint: blue}
  - {label: One piece, sum: "{share} % of {base} = {piece}", tint: yellow}
  - {label: "How many pieces?", sum: "{level} − 1 = {count}", tint: yellow}
  - {label: All the pieces, sum: "{count} × {piece} = {pieces}", tint: yellow}
  - {label: Together, sum: "{base} + {pieces} = {exact}"}
  - {label: Rounded, sum: "{health} health", tint: green}
