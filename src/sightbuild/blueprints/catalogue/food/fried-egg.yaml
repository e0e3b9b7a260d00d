name: fried egg
also: [sunny side up egg]
colors: {white: white, yolk: bright light orange, plate: [medium blue, black, red]}
parts:
  - {name: plate, color: plate, cylinder: [9, 9, [0, 0.8]]}
  - {name: white, prism: [[-6, -2], [-4, -6], [0, -5], [4, -6], [7, -1], [5, 3], [3, 7], [-2, 6], [-6, 4]], z: [0.8, 1.6], smooth: yes}
  - {name: yolk, color: yolk, turned: [[3, 0], [2.8, 1], [1.8, 2], [0, 2.4]], at: [0, 0, 1.6]}
