name: headphones
near: [earphones, headset]
colors: {cups: [red, white, lime], band: [black, light bluish grey], cushions: dark bluish grey}
places: {grip: [0, 0, 10.8, 8]}
parts:
  - {name: cups, cylinder: [[5, 7], 3, [-0.2, 6]], axis: x, mirror: x}
  - {name: cushions, color: cushions, cylinder: [[4, 5], 3, [-0.2, 6]], axis: x, mirror: x}
  - {name: band, color: band, prism: [[-6, 5.6], [-5, 5.6], [-5, 8.4], [-3, 10.8], [3, 10.8], [5, 8.4], [5, 5.6], [6, 5.6], [6, 9.6], [4, 12], [-4, 12], [-6, 9.6]], y: 1}
