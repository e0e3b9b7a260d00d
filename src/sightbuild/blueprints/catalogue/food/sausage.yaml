name: sausage
colors: {sausage: dark orange, marks: dark brown, plate: white}
parts:
  - {name: plate, color: plate, cylinder: [10, 6, [0, 0.8]]}
  - {name: sausage, limb: [[-6, 1, 2, 1.8], [0, -1, 2, 1.8], [6, 1, 2, 1.8]], smooth: yes}
  - {name: marks, paint: marks, only: sausage, box: [6, 4, [2.8, 4]], stripes: {axis: x, every: 3, width: 1}}
