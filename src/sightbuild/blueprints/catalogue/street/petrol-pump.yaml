name: petrol pump
also: [gas pump, fuel pump]
colors: {body: [red, blue, green], face: white, hose: black, base: light bluish grey, nozzle: [green, red, yellow]}
parts:
  - {name: base, color: base, box: [[-5, 9], 3, [0, 0.8]]}
  - {name: body, box: [4, 2, [0.8, 14.4]], round: 0.6}
  - {name: face, paint: face, box: [3, [-2, -1], [8.8, 13.2]]}
  - {name: digits, picture: [kkkk, ...., kk.k], key: {k: hose}, at: [0, -2, 11.2]}
  - {name: letters, picture: [wwww, w..., www., w..., w...], key: {w: face}, at: [0, -2, 4.8]}
  - {name: hose, color: hose, prism: [[3, 6], [6, 6], [6, 2.8], [8, 2.8], [8, 10.4], [9, 10.4], [9, 2], [5, 2], [5, 5.2], [3, 5.2]], y: [-1, 0]}
  - {name: nozzle, color: nozzle, prism: [[8, 9.6], [9, 9.6], [9, 13.2], [6, 13.2], [6, 11.6], [8, 11.6]], y: [-2, 0]}
  - {name: spout, color: base, box: [[3, 7], [-1, 0], [12.4, 13.2]]}
  - {name: lamp, color: yellow, cylinder: [2, 1, [14, 18]], axis: y}
