name: cupcake
also: [fairy cake]
near: [muffin]
colors: {icing: [bright pink, white, medium lavender], case: [medium azure, dark pink, yellow], pleats: white, sponge: medium nougat, cherry: red}
features: {cherry: usually}
places: {top: [0, 0, 11.6, 4]}
parts:
  - {name: case, color: case, cylinder: [4, 4, [0, 4.8]], taper: 1.25}
  - {name: pleats, paint: pleats, cylinder: [6, 6, [0, 4.8]], stripes: {around: 8}}
  - {name: sponge, color: sponge, cylinder: [5, 5, [4.8, 5.6]]}
  - {name: icing, turned: [[6, 5.6], [6, 6.8], [5, 8], [4, 8], [4, 9.2], [3, 10.4], [2, 10.4], [1.6, 11.6]]}
  - {name: cherry, if: cherry, color: cherry, box: [1, 1, [11.6, 13.6]]}
