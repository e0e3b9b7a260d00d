name: broomstick
also: [flying broom, witch broom, witches broom, wizard broom]
colors: {handle: reddish brown, bristles: [yellow, tan], band: red, cloud: white}
features: {stand: on}
places: {seat: [0, -1, 7.2, 9], back: [0, -1, 7.2, 9], grip: [0, -4, 6]}
parts:
  - {name: stand, if: stand, color: cloud, box: [4, [-5, 8], [0, 1.2]]}
  - {name: post, if: stand, color: cloud, box: [1, [-1, 5], [1.2, 6]]}
  - {name: handle, box: [1, [-11, 5], [6, 7.2]]}
  - {name: band, color: band, box: [2, [4, 6], [5.2, 8]]}
  - {name: bristles, color: bristles, prism: [[5, 5.2], [11, 4], [11, 9.6], [5, 8]], x: 2}
