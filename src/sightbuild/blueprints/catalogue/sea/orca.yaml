name: orca
also: [killer whale]
like: shark
drop: [teeth, mouth, gills, jaw, back]
colors: {skin: black, back: skin, eyes: dark azure}
numbers: {fin: [6, 4.8, 7.2]}
parts:
  - {name: body, limb: [[0, -8, 6.4, 2.4], [0, -4, 6.8, 3.3], [0, 1, 6.8, 3], [0, 9, 7.6, 1.1]]}
  - {name: fin, color: fins, prism: [[-3, 9], [0, 9.6 + fin], [1, 9.6 + fin], [2, 9]], x: 1}
  - {name: tail, color: fins, prism: [[0, 8], [2, 8], [5, 11], [5, 13], [2, 12], [0, 10.6]], z: [7.2, 8.4], mirror: x}
  - {name: flippers, color: fins, prism: [[2, -5], [6, -4], [7, -1], [5, -1], [2, -2]], z: [4.8, 5.6], mirror: x}
  - {name: patches, paint: belly, box: [[2, 4], [-7, -4], [7.6, 8.8]], mirror: x}
  - {name: eyes, color: eyes, dot: [2, -8.5, 6.8], from: right, mirror: x}
