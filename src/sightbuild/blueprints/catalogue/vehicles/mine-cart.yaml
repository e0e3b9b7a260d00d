name: mine cart
colors: {cart: dark bluish grey, gold: yellow, wheels: black, rails: light bluish grey, sleepers: reddish brown}
features: {gold: on}
parts:
  - {name: sleepers, color: sleepers, box: [5, 9, [0, 0.4]]}
  - {name: rails, color: rails, box: [[3, 4], 9, [0.4, 0.8]], mirror: x}
  - {name: wheels, color: wheels, cylinder: [[3, 5], [1, 5], [0.8, 4.4]], axis: x, mirror: xy}
  - {name: cart, box: [3, 5, [2.4, 8.4]], taper: 1.3}
  - {name: gold, if: gold, color: gold, box: [3, 5, [8.4, 10.8]], taper: 0.4}
