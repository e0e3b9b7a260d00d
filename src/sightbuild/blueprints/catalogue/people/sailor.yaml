name: sailor
like: person body
colors: {shirt: white, trousers: dark blue, stripes: dark blue, hat: white, scarf: red}
parts:
  - {name: stripes, paint: stripes, only: [torso, sleeves], stripes: {axis: z, every: 1.6, width: 0.8}}
  - {name: scarf, color: scarf, box: [1, [-3, -1], [shoulders - 2, shoulders]]}
  - {name: head, parts: [{name: hat, color: hat, cylinder: [4, 4, [5.6, 7.6]]}, {name: band, paint: stripes, only: hat, box: [4, 4, [5.6, 6.4]]}]}
