name: ice cream cone
also: [ice cream, ice-cream, gelato]
near: [sundae, banana split]
colors: {scoops: [bright pink, lime, reddish brown], second scoop: white, cone: medium nougat, waffle: tan, cherry: red, stand: light bluish grey}
numbers: {scoops: [2, 1, 3]}
features: {cherry: usually, stand: on}
places: {grip: [0, 0, 4]}
parts:
  - {name: stand, if: stand, color: stand, cylinder: [4, 4, [0, 0.8]]}
  - {name: cone, color: cone, turned: [[1, 0.8], [3.8, 10]]}
  - {name: waffle, paint: waffle, only: cone, stripes: {axis: z, every: 2.4, width: 0.4}}
  - {name: scoops, color: [scoops, second scoop], ball: [4 - i * 0.5, 4 - i * 0.5, [8.4, 15.2]], row: {count: scoops, step: [0, 0, 4]}}
  - {name: cherry, if: cherry, color: cherry, box: [1, 1, [10.8 + 4 * scoops, 12.8 + 4 * scoops]]}
