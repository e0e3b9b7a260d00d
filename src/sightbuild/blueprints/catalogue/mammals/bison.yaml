name: bison
also: [american bison]
near: [buffalo]
like: mammal body
colors: {coat: [medium nougat, reddish brown], mane: dark brown, tail: mane, ears: mane, snout: black, feet: black, horns: tan, nose: dark bluish grey, eyes: white}
numbers: {legs: [3.6, 2.8, 4], length: 14, depth: 5.6, neck: -2.4, reach: 1}
places: {back: [0, 4, back, 5]}
parts:
  - {name: neck, color: mane, prism: [[-7, legs - 0.8], [-1, legs - 0.4], [1, back], [-2, back + 3.2], [-5, back + 3.2], [-8, back], [-8, legs + 1.2]], x: 4}
  - {name: tail, color: tail, prism: [[6, back - 1.2], [8, back - 1.6], [8, back - 5.6], [7, back - 5.6], [7, back - 2.4], [6, back - 2.4]], x: 1}
  - name: head
    color: mane
    parts:
      - {name: skull, box: [3, [-3, 2], [-2.4, 3.2]], round: 1.2}
      - {name: snout, color: snout, box: [2, [-4, -1], [-2.8, -0.4]], round: 0.6}
      - {name: ears, color: ears, box: [[2, 4], [0, 1], [0, 0.8]], mirror: x}
      - {name: horns, color: horns, prism: [[2, 1.2], [4, 1.2], [5, 2], [5, 4.4], [4, 4.4], [4, 2.4], [2, 2.4]], y: [-2, -1], mirror: x}
      - {name: beard, prism: [[-3, -2.4], [0, -2.4], [-2, -4.8], [-3, -4.8]], x: 1}
