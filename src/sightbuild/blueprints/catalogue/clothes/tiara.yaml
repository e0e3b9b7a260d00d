name: tiara
colors: {metal: [light bluish grey, bright light orange], jewels: [dark pink, medium azure]}
places: {grip: [0, 0, 0, 10]}
parts:
  - {name: band, cylinder: [5, 5, [0, 1.2]], hole: 0.7}
  - {name: crest, prism: [[-4, 0], [4, 0], [4, 4.8], [3, 4.8], [2, 3.6], [1, 7.2], [-1, 7.2], [-2, 3.6], [-3, 4.8], [-4, 4.8]], y: [-5, -3]}
  - {name: jewels, color: jewels, dot: [0, -5, 4], from: front, size: [2, 2.4], copies: [[3, 0, -2], [-3, 0, -2]]}
