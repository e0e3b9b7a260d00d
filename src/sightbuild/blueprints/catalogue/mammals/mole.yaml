name: mole
like: low body
colors: {coat: [dark bluish grey, black], snout: bright pink, feet: bright pink, nose: dark pink, eyes: [black, white], tail: bright pink, claws: white}
numbers: {legs: 0.8, length: 10, tail: 1.5, snout: 3}
drop: [ears]
parts:
  - {name: paws, color: feet, box: [[2, 6], [-7, -4], [0, 1.2]], mirror: x}
  - {name: claws, color: claws, box: [[3, 4], [-8, -6], [0, 0.8]], copies: [[2, 0, 0]], mirror: x}
