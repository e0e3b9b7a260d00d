name: torii gate
also: [torii, japanese gate, shinto gate]
colors: {wood: [red, orange, reddish brown], cap: black, ground: light bluish grey, sign: bright light orange}
parts:
  - {name: ground, color: ground, box: [8, 3, [0, 0.8]]}
  - {name: posts, box: [[4, 6], 1, [0.8, 13.2]], mirror: x}
  - {name: feet, paint: cap, box: [[4, 6], 1, [0.8, 2.8]], mirror: x}
  - {name: beam, box: [8, 1, [9.2, 10.4]]}
  - {name: lintel, box: [9, 1, [12.8, 14]]}
  - {name: cap, color: cap, prism: [[-10, 14], [10, 14], [11, 16], [7, 14.8], [-7, 14.8], [-11, 16]], y: 1}
  - {name: sign, color: sign, box: [1, 1, [10.4, 12.8]]}
