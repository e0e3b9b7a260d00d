name: cowboy hat
also: [stetson]
colors: {hat: [reddish brown, tan, white], band: black, star: yellow}
places: {grip: [0, 0, 0.4, 9]}
parts:
  - {name: brim, cylinder: [7, 7, [0, 0.8]]}
  - {name: curls, prism: [[5, 0], [7, 0], [8, 1.2], [8, 2.4], [7, 2.4], [5, 0.8]], y: 4, mirror: x}
  - {name: hat, box: [3, 4, [0.8, 5.6]], round: 0.8}
  - {name: dent, cut: yes, box: [1, 3, [4.8, 6]]}
  - {name: band, paint: band, only: hat, box: [4, 4, [0.8, 2]]}
  - {name: star, color: star, dot: [0, -4, 2.8], from: front, size: [2, 1.2]}
