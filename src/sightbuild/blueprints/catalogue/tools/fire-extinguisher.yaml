name: fire extinguisher
also: [extinguisher]
colors: {body: [red, yellow, blue], hose: black, metal: light bluish grey, label: white}
parts:
  - {name: body, turned: [[3, 0], [3, 11], [2, 12.4], [1, 13.2], [0, 13.2]]}
  - {name: label, paint: label, box: [2, [-3, -1], [4, 8.8]]}
  - {name: flame, color: orange, dot: [0, -3, 6.4], size: [2, 2.4], from: front}
  - {name: valve, color: metal, box: [1, 1, [13, 15.6]]}
  - {name: handle, color: hose, box: [[-5, 0], 1, [14, 14.8]]}
  - {name: lever, color: hose, prism: [[1, 15.6], [-1, 15.6], [-5, 16.8], [-5, 18], [1, 16.4]], y: 1}
  - {name: hose, color: hose, prism: [[0, 14], [4, 14], [5, 13], [5, 8], [4, 4], [8, 4], [6, 8], [6, 14], [5, 15.2], [0, 15.2]], y: 1}
