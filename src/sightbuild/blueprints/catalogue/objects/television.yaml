name: television
also: [tv, telly, tv set, flat screen]
colors: {frame: [black, reddish brown, red], screen: medium azure, hill: green, sun: yellow, knobs: light bluish grey, aerial: light bluish grey}
features: {aerial: usually}
places: {top: [0, 0, 12, 6]}
parts:
  - {name: feet, color: knobs, box: [[4, 6], 2, [0, 1.2]], mirror: x}
  - {name: frame, box: [8, 3, [1.2, 12]]}
  - {name: screen, paint: screen, box: [[-7, 4], [-3, -2], [2.4, 10.8]]}
  - {name: hill, paint: hill, prism: [[-7, 2.4], [4, 2.4], [4, 3.6], [-3, 6], [-7, 4.8]], y: [-3, -2]}
  - {name: sun, paint: sun, box: [[0, 2], [-3, -2], [7.2, 9.6]]}
  - {name: knobs, color: knobs, dot: [6, -3, 9], from: front, size: [2, 1.2], copies: [[0, 0, -2.4], [0, 0, -4.8]]}
  - {name: aerial, if: aerial, color: aerial, prism: [[0, 12], [2, 12], [5, 16.8], [3.4, 16.8]], y: [0, 1], mirror: x}
