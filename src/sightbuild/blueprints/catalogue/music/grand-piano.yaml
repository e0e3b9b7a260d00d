name: grand piano
also: [baby grand]
colors: {case: [black, white, red], keys: white, black keys: black, strings: bright light orange}
parts:
  - {name: legs, box: [[4, 6], [-5, -3], [0, 4.8]], mirror: x}
  - {name: back leg, box: [[-4, -2], [4, 6], [0, 4.8]]}
  - {name: case, prism: [[-6, -4], [6, -4], [6, 0], [2, 3], [0, 8], [-6, 8]], z: [4.8, 7.6]}
  - {name: strings, paint: strings, prism: [[-5, -2], [5, -2], [5, 0], [1, 2], [-1, 7], [-5, 7]], z: [7.2, 7.6]}
  - {name: shelf, box: [6, [-7, -3], [4.8, 6]]}
  - {name: keys, color: keys, box: [5, [-7, -4], [6, 6.4]]}
  - {name: black keys, color: black keys, box: [[-4, -3], [-5, -4], [6.4, 6.8]], copies: [[2, 0, 0], [5, 0, 0], [7, 0, 0]]}
  - {name: lid, prism: [[-6, 7.6], [-4, 7.6], [4, 12.4], [4, 13.6], [2, 13.6], [-6, 8.8]], y: [-2, 4]}
  - {name: prop, box: [[3, 4], [-1, 0], [7.6, 12.4]]}
