name: workbench
also: [work bench]
like: table
colors: {board: tan, vice: blue, tools: dark bluish grey, handles: red}
features: {runner: off}
parts:
  - {name: board, color: board, box: [length, [4, 5], [legs + 0.8, legs + 8]]}
  - {name: hammer, picture: [ttt..t.t, .h...ttt, .h....t., .h....t., .h....t.], key: {t: tools, h: handles}, at: [0, 4, legs + 4.8]}
  - {name: vice, color: vice, box: [[3, 6], [-5, -4], [legs + 0.8, legs + 2.8]], copies: [[0, 2, 0]]}
  - {name: toolbox, color: handles, box: [[-6, -2], [0, 2], [legs + 0.8, legs + 2.8]]}
