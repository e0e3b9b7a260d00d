name: peas
also: [pea pod, peas in a pod]
colors: {pod: green, peas: lime}
numbers: {peas: 4}
parts:
  - {name: pod, prism: [[-11, 0], [-8, -3], [8, -3], [11, 0], [8, 3], [-8, 3]], z: [0, 2]}
  - {name: peas, color: peas, ball: [[-8, -4], 2, [0.8, 4.8]], row: {count: peas, to: [12, 0, 0]}}
