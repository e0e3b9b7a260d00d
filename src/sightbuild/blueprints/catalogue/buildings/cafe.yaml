name: cafe
also: [coffee shop]
near: [restaurant, diner]
like: shop
colors: {walls: [sand green, tan], awning: [dark red, dark blue], cup: white}
drop: [crates, fruit]
parts:
  - {name: table, color: cup, parts: [{box: [[-4, -3], [-6, -5], [0.8, 2.8]]}, {box: [[-5, -2], [-7, -4], [2.8, 3.2]]}]}
  - {name: cup, color: cup, cylinder: [3, 3, [top + 0.8, top + 5.6]], taper: 1.2}
  - {name: coffee, paint: dark brown, only: cup, cylinder: [2, 2, [top + 4.8, top + 5.6]]}
  - {name: handle, color: cup, torus: [[2, 6], 0.6, [top + 1.2, top + 5.2]], axis: y}
