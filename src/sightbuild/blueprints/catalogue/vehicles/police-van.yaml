name: police van
like: van
colors: {cab: white, stripe: blue, checks: yellow, siren: blue}
parts:
  - {name: checks, paint: checks, only: [body], box: [4, [back, end], [4.8, 6]], stripes: {axis: y, every: 4, width: 2}}
  - {name: siren, color: siren, box: [3, [front + 3, front + 5], [8.8, 10]]}
