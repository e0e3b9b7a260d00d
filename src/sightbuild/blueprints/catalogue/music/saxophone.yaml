name: saxophone
also: [sax]
colors: {brass: [bright light orange, yellow], keys: white, mouthpiece: black, inside: dark orange}
places: {grip: [0, 2, 9]}
parts:
  - {name: stand, color: mouthpiece, box: [3, [-5, 5], [0, 0.8]]}
  - {name: brass, prism: [[-3, 0.8], [2, 0.8], [4, 3.2], [3, 16.4], [4, 17.6], [6, 17.6], [6, 18.8], [3, 18.8], [1, 16.4], [1, 4.4], [-1, 4.4], [-2, 6.8], [-5, 6.8], [-4, 2]], x: 1}
  - {name: bell, cylinder: [2, [-6, -2], [6, 9.6]], taper: 1.5}
  - {name: inside, paint: inside, cylinder: [2, [-6, -2], [9.2, 9.6]]}
  - {name: mouthpiece, color: mouthpiece, box: [1, [5, 8], [17.6, 18.8]]}
  - {name: keys, color: keys, dot: [1, 2.5, 7.2], from: right, row: {count: 4, step: [0, 0, 2.4]}, mirror: x}
