name: police helicopter
like: helicopter
colors: {body: dark blue, stripe: yellow}
parts:
  - {name: searchlight, color: white, box: [1, [-9, -6], [2.8, 4]]}
