name: shop
also: [store, grocery store, corner shop]
near: [supermarket, bakery]
like: town building body
colors: {walls: [tan, sand green, bright pink], awning: [red, dark green, blue], stripes: white, crates: reddish brown}
parts:
  - {name: door, paint: door, box: [[3, 5], [-4, -3], [0.8, 4.4]]}
  - {name: shop window, paint: windows, box: [[-6, 2], [-4, -3], [2, 4.4]]}
  - {name: awning, color: [awning, stripes], prism: [[-7, 4.8], [-3, 4.8], [-3, 6.8], [-4, 6.8], [-7, 5.6]], x: [-7, -5], row: {count: 7, step: [2, 0, 0]}}
  - {name: crates, color: crates, box: [[-6, 0], [-7, -5], [0.8, 2]]}
  - {name: fruit, color: [red, lime, orange], box: [[-6, -4], [-7, -5], [2, 2.4]], row: {count: 3, step: [2, 0, 0]}}
