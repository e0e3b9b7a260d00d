name: watering can
colors: {can: [green, light bluish grey, red], rose: yellow, band: white}
places: {grip: [0, 6, 6]}
parts:
  - {name: can, cylinder: [4, 4, [0, 8.4]]}
  - {name: band, paint: band, only: can, box: [4, 4, [6, 7.2]]}
  - {name: opening, cut: yes, box: [2, 2, [7.2, 8.4]]}
  - {name: spout, prism: [[-3, 1.2], [-3, 4], [-9, 9.6], [-10, 9.6], [-10, 8]], x: 1}
  - {name: rose, color: rose, box: [2, [-11, -9], [8.4, 11.2]]}
  - {name: handle, prism: [[3, 1.2], [6, 1.2], [7, 2.4], [7, 8.4], [3, 8.4], [3, 7.2], [6, 7.2], [6, 2.4], [3, 2.4]], x: 1}
