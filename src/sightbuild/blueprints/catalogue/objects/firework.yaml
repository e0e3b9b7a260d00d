name: firework
also: [firework rocket, firecracker]
colors: {tube: [red, blue], stripes: white, tip: yellow, stick: tan, grass: green}
parts:
  - {name: grass, color: grass, box: [4, 4, [0, 0.8]]}
  - {name: stick, color: stick, box: [1, [0, 1], [0.8, 9.6]]}
  - {name: tube, box: [2, 2, [8.4, 16.8]]}
  - {name: stripes, paint: stripes, only: tube, stripes: {axis: z, every: 2.4, width: 1.2}}
  - {name: tip, color: tip, box: [3, 3, [16.8, 21.6]], taper: 0.1}
  - {name: sparks, color: orange, box: [1, [-2, 0], [6, 8.4]]}
