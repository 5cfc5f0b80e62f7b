title: Columns
toy: picker
large: true
let:
  width: screen_width
  least: least_width
  rest: left_over
  used: columns * least_width
rows:
  - {label: Columns, sum: "**{columns}**", tint: blue}
  - {label: They need, sum: "{columns} × {least} = **{used}**", tint: green}
  - {label: Left over, sum: "{width} − {used} = **{rest}**", tint: yellow}
