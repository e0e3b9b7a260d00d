name: vulture
near: [condor]
like: bird body
colors: {feathers: [dark brown, black, reddish brown], breast: feathers, wings: black, tail: black, head: [bright pink, red, light nougat], beak: tan, feet: light bluish grey, ruff: white, eyes: black}
numbers: {neck: 7, legs: 2, length: 8, head: 0.9}
parts:
  - {name: neck, color: head, box: [1, [head_y, head_y + 2], [back - 2, head_z]]}
  - {name: ruff, color: ruff, cylinder: [3, [head_y - 2, head_y + 4], [back - 1.2, back + 0.4]]}
  - {name: wings, color: wings, prism: [[2, back - 4], [5, back - 3], [10, back - 4], [10, back + 1], [7, back + 4], [2, back - 0.8]], y: [0, 2], mirror: x}
  - name: head
    parts:
      - {name: beak, color: beak, prism: [[-1, 0.4], [-4.5, 0.4], [-5.5, -0.8], [-5.5, -2.8], [-4.5, -2.8], [-4.5, -1.2], [-1, -1.2]], x: 1}
