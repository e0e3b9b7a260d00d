name: pirate hat
colors: {hat: black, skull: white, trim: bright light orange}
places: {grip: [0, 0, 0, 8]}
parts:
  - {name: hat, prism: [[-7, 0], [7, 0], [8, 3.6], [6, 3.6], [3, 7.2], [-3, 7.2], [-6, 3.6], [-8, 3.6]], y: 3}
  - {name: trim, paint: trim, box: [8, 3, [0, 0.4]]}
  - {name: skull, picture: [.wwww., .w..w., .wwww., w.ww.w, .w..w., w....w], key: {w: skull}, at: [0, -3, 3.6]}
