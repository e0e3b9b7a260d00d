name: dachshund
also: [sausage dog, wiener dog]
like: dog
colors: {coat: [dark orange, reddish brown, medium nougat], ears: dark brown, belly: [medium nougat, medium nougat, tan], feet: belly, snout: belly, collar: [blue, red, green]}
numbers: {legs: 1.6, length: 16, width: 2, depth: 4, leg_width: 1, neck: 2.8, snout: [4, 3, 4], tail: [2.4, 2.4, 3.6]}
drop: [blaze, tongue]
parts:
  - {name: body, box: [width, length / 2, [legs, back]], round: 1.2}
  - {name: legs, color: legs, box: [[1, 3], [6, 8], [0, legs + 1.2]], mirror: xy}
  - {name: paws, color: feet, box: [[1, 3], [-9, -7], [0, 0.8]], copies: [[0, 14, 0]], mirror: x}
  - name: head
    parts:
      - {name: snout, color: snout, box: [1, [-2 - snout, -1], [-2, 0]]}
      - {name: ears, color: ears, prism: [[2, 2.4], [3, 2.4], [4, 1.2], [4, -3.6], [3, -3.6], [3, 1.2], [2, 1.2]], y: [-1, 2], mirror: x}
