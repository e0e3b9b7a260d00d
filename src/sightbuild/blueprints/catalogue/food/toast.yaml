name: toast
also: [slice of toast, slice of bread, piece of toast]
colors: {bread: tan, crust: dark orange, butter: yellow, plate: [blue, white]}
parts:
  - {name: plate, color: plate, cylinder: [9, 9, [0, 0.8]]}
  - {name: crust, color: crust, prism: [[-5, -6], [5, -6], [5, 2], [6, 3], [6, 5], [4, 6], [-4, 6], [-6, 5], [-6, 3], [-5, 2]], z: [0.8, 2]}
  - {name: bread, paint: bread, box: [4, 5, [1.6, 2]]}
  - {name: butter, color: butter, box: [[-1, 2], [-1, 2], [2, 2.8]]}
