name: pizza slice
also: [slice of pizza]
colors: {cheese: yellow, crust: medium nougat, sauce: red, pepperoni: red, olives: green}
features: {pepperoni: usually}
parts:
  - {name: base, color: crust, prism: [[-1, -10], [1, -10], [8, 7], [-8, 7]], z: [0, 0.8]}
  - {name: cheese, prism: [[-1, -10], [1, -10], [8, 7], [-8, 7]], z: [0.8, 1.6]}
  - {name: sauce, paint: sauce, box: [8, [5, 6], [1.2, 1.6]]}
  - {name: crust, color: crust, box: [8, [6, 9], [0, 2.8]], round: 0.8}
  - {name: pepperoni, if: pepperoni, color: pepperoni, box: [1, [-6, -4], [1.6, 2]], copies: [[-2, 4, 0], [2, 5, 0], [-4, 8, 0], [4, 8, 0], [0, 8, 0]]}
  - {name: olives, color: olives, dot: [1.5, -2.5, 1.6], from: top, copies: [[-2, 3, 0]]}
