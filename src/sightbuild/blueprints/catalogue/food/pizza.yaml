name: pizza
colors: {cheese: yellow, crust: medium nougat, sauce: red, pepperoni: dark red, olives: green}
features: {pepperoni: usually}
parts:
  - {name: crust, color: crust, cylinder: [9, 9, [0, 1.6]]}
  - {name: sauce, paint: sauce, cylinder: [8, 8, [1.2, 1.6]]}
  - {name: cheese, paint: cheese, cylinder: [6.4, 6.4, [1.2, 1.6]]}
  - {name: pepperoni, if: pepperoni, color: pepperoni, box: [1, 1, [1.6, 2]], ring: {count: 6, radius: 4.6}}
  - {name: olives, color: olives, dot: [1.5, 1.5, 1.6], from: top, mirror: xy}
