name: tugboat
also: [tug, tug boat]
near: [steamboat, steamship]
like: hull body
colors: {hull: [black, dark green], keel: red, cabin: [yellow, white], windows: bright light blue, roof: red, funnel: red, band: white}
numbers: {length: 18, width: 5, funnel: [6, 4.8, 7.2]}
parts:
  - {name: deckhouse, color: cabin, box: [3, [-4, 5], [3.6, 6]]}
  - {name: cabin, color: cabin, box: [3, [-4, 0], [6, 9.6]]}
  - {name: windows, paint: windows, box: [3, [-4, -1], [7.2, 9.2]]}
  - {name: roof, color: roof, box: [3, [-5, 0], [9.6, 10.4]]}
  - {name: funnel, color: funnel, cylinder: [2, [1, 5], [6, 6 + funnel]]}
  - {name: band, paint: band, only: funnel, box: [2, [1, 5], [3.6 + funnel, 4.8 + funnel]]}
  - {name: fenders, color: band, dot: [5, -1.5, 2.2], from: right, row: {count: 4, step: [0, 3, 0]}, mirror: x}
