name: poodle
like: mammal body
colors: {coat: [white, bright pink, tan], skin: [light nougat, white, white], legs: skin, feet: coat, snout: skin, bow: [dark pink, medium lavender, red]}
numbers: {legs: [5.6, 4.8, 6.8], width: 2, depth: 3.2, neck: 4, reach: -1}
places: {head: [0, head_y, head_z + 4, 4]}
drop: [feet, belly]
parts:
  - {name: body, color: skin, box: [2, 5, [legs, back]], round: 0.8}
  - {name: legs, color: legs, box: [[1, 2], [3, 4], [0, legs + 1.2]], mirror: xy}
  - {name: tail, color: skin, box: [1, [4, 5], [back - 1.2, back + 2]]}
  - {name: ruff, box: [3, [-6, 0], [legs - 0.8, back + 1.2]], round: 1.6}
  - {name: cuffs, color: feet, box: [[1, 3], [2, 5], [0, 2.4]], round: 0.7, mirror: xy}
  - {name: pompom, color: tail, box: [2, [3, 6], [back + 1.6, back + 4.4]], round: 1.1}
  - {name: collar, paint: bow, only: neck, box: [3, 8, [back + 1.2, back + 2]]}
  - name: head
    parts:
      - {name: skull, color: skin, box: [2, 2, [-2, 1.6]]}
      - {name: snout, color: snout, box: [1, [-5, -1], [-1.6, 0]]}
      - {name: ears, color: ears, box: [[2, 4], [-1, 2], [-2.8, 2]], round: 0.8, mirror: x}
      - {name: nose, color: nose, dot: [0, -5, -0.4], from: front, size: [2, 0.8]}
      - {name: topknot, box: [3, [-2, 2], [1.2, 4]], round: 1.3}
      - {name: eyes, color: eyes, dot: [1.5, -2, 0.4], from: front, mirror: x}
