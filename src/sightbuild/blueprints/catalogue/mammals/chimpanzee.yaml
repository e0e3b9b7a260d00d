name: chimpanzee
also: [chimp]
near: [ape]
like: monkey
colors: {fur: [black, dark brown], belly: [medium nougat, light nougat], chest: dark bluish grey, eyes: [dark brown, black]}
drop: [tail]
parts:
  - {name: body, box: [4, [-2, 3], [-1.2, shoulders + 0.4]], round: 1.4}
  - {name: belly, paint: chest, only: body, box: [2, [-2, -1], [1.2, shoulders - 2]]}
  - {name: arms, color: arms, prism: [[3, shoulders], [5, shoulders], [7, shoulders - 3.2], [7, 1.2], [5, 1.2], [5, shoulders - 3.6], [3, shoulders - 2.4]], y: [-2, 1], mirror: x}
  - {name: paws, color: paws, box: [[4, 7], [-3, 1], [0, 1.2]], mirror: x}
