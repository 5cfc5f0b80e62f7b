title: Columns
toy: picker
large: true
let:
  width: screen_width
  least: least_width
  rest: left_over
  card: round(card_width * 10) / 10
rows:
  - {label: Columns, sum: "{least} fits **{columns}**× into {width}", tint: green}
  - {label: Left over, sum: "{width} − {columns} × {least} = **{rest}**", tint: yellow}
  - label: Each card
    sum: "{least} + {rest} ÷ {columns} = **{card}**"
    tint: blue
    when: is_card_exact
  - label: Each card
    sum: "{least} + {rest} ÷ {columns} ≈ **{card}**"
    tint: blue
    when: not is_card_exact
