name: pirate hat
colors: {hat: black, skull: white, trim: bright light orange}
places: {grip: [0, 0, 0, 8]}
parts:
  - {name: hat, prism: [[-8, 0], [8, 0], [8, 2], [5, 2.4], [3, 6], [-3, 6], [-5, 2.4], [-8, 2]], y: 3}
  - {name: trim, paint: trim, box: [8, 3, [0, 0.4]]}
  - {name: skull, picture: [.ww., .ww., w..w], key: {w: skull}, at: [0, -3, 3.2], size: [1, 1.2]}
