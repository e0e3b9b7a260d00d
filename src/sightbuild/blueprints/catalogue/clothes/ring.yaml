name: ring
also: [diamond ring]
near: [wedding ring]
colors: {band: [bright light orange, light bluish grey], gem: [medium azure, red], stand: dark red}
parts:
  - {name: stand, color: stand, box: [4, 3, [0, 0.8]]}
  - {name: band, cylinder: [6, 1, [0.4, 12.4]], axis: y, hole: 0.68}
  - {name: gem, color: gem, box: [1, 1, [12, 14.4]], taper: 3}
  - {name: facets, color: gem, box: [3, 3, [14.4, 15.6]], taper: 0.66}
