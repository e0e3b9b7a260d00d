name: milk carton
also: [milk, carton of milk]
near: [carton, juice box, juice]
colors: {carton: white, label: [blue, red, green], cap: label}
parts:
  - {name: carton, box: [3, 3, [0, 10.8]]}
  - {name: top, color: label, roof: [3, 3, [10.8, 14.4]], ridge: x}
  - {name: label, paint: label, box: [3, 3, [1.2, 3.6]]}
  - {name: spots, picture: [kk..., kk.k., ...kk, .k...], key: {k: black}, at: [0.5, -3, 7.2]}
