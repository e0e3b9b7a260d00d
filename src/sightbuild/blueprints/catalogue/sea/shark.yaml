name: shark
also: [great white shark, great white]
colors: {skin: [light bluish grey, medium blue, dark bluish grey], back: [dark bluish grey, blue, black], belly: white, fins: back, teeth: white, mouth: dark red, eyes: black, stand: medium azure}
numbers: {fin: [4.8, 3.6, 6]}
places: {head: [0, -7, 9.2, 4], back: [0, 3, 9, 4], mouth: [0, -10, 5, 4]}
parts:
  - {name: stand, color: stand, parts: [{cylinder: [4, [-6, 4], [0, 0.8]]}, {box: [1, [-3, 1], [0, 5]]}]}
  - {name: body, limb: [[0, -10.5, 7, 1.2], [0, -6, 6.4, 3], [0, -1, 6.4, 3.2], [0, 9, 6.8, 1.1]]}
  - {name: belly, paint: belly, only: body, box: [4, 14, [0, 6]]}
  - {name: back, paint: back, only: body, box: [4, 14, [8.4, 10]]}
  - {name: jaw, color: belly, box: [2, [-10, -5], [3.6, 6.4]]}
  - {name: fin, color: fins, prism: [[-4, 8.8], [0, 9.2 + fin], [1, 9.2 + fin], [1, 10.4], [2, 8.4]], x: 1}
  - {name: tail, color: fins, prism: [[7, 7.6], [12, 13.2], [13, 13.2], [11, 7.2], [12, 3.2], [11, 3.2], [7, 6]], x: 1}
  - {name: flippers, color: fins, prism: [[2, -5], [8, 0], [8, 1], [2, -1]], z: [4.8, 5.6], mirror: x}
  - {name: teeth, picture: [wrwr, rrrr, rwrw], key: {w: teeth, r: mouth}, size: [1, 0.4], from: right, at: [2, -8, 5.4], mirror: x}
  - {name: mouth, picture: [wrrw, rrrr, rwwr], key: {w: teeth, r: mouth}, size: [1, 0.4], at: [0, -10, 5]}
  - {name: eyes, color: eyes, dot: [2, -7.5, 7.6], from: right, mirror: x}
  - {name: gills, picture: [w.w], key: {w: belly}, size: [1, 1.2], from: right, at: [3, -3.5, 7], mirror: x}
