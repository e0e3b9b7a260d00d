name: watermelon
near: [melon]
colors: {rind: green, stripes: dark green, flesh: red, pips: black}
parts:
  - {name: rind, ball: [6, [-7, 9], [-0.8, 10.8]]}
  - {name: stripes, paint: stripes, ball: [7, [-8, 10], [-1.8, 11.8]], stripes: {around: 6, axis: y}}
  - {name: slice, cut: yes, box: [7, [-8, -3], [0, 12]]}
  - {name: flesh, paint: flesh, cylinder: [4.2, [-3, -2], [1.2, 8.8]], axis: y}
  - {name: pips, picture: [.k..k., ......, k....k, ......, .k..k.], key: {k: pips}, at: [0, -3, 5]}
