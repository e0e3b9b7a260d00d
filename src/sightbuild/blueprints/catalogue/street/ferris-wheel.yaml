name: ferris wheel
also: [big wheel, observation wheel]
near: [London Eye]
odd: x
colors: {wheel: [white, yellow], frame: [blue, red], hub: yellow, base: green}
numbers: {cabins: 8}
parts:
  - {name: base, color: base, box: [7.5, [-3, 4], [0, 0.8]]}
  - {name: frame, color: frame, prism: [[-6.5, 0.8], [-4.5, 0.8], [0, 10], [4.5, 0.8], [6.5, 0.8], [1, 13.6], [-1, 13.6]], y: [1, 3]}
  - {name: rim, color: wheel, cylinder: [9.5, [-1, 1], [2.8, 21.6]], axis: y, hole: 0.82}
  - {name: spokes, color: wheel, box: [0.5, [-1, 0], [0.8, 21]]}
  - {name: spokes, color: wheel, box: [9.5, [-1, 0], [12, 12.8]]}
  - {name: spokes, color: wheel, prism: [[-7, 6], [-5.4, 6], [7, 18.4], [5.4, 18.4]], y: [-1, 0], mirror: x}
  - {name: hub, color: hub, box: [1.5, [-2, 3], [11.2, 13.6]]}
  - {name: cabins, color: [red, yellow, green, blue], box: [1.5, [-2, 1], [-1.2, 1.2]], at: [0, 0, 12.4], ring: {count: cabins, axis: y, radius: 9.6}}
