name: minotaur
like: werewolf
colors: {shirt: [reddish brown, dark brown], shoes: black, trousers: dark red, eyes: red, snout: light nougat, horns: white}
drop: [claws, teeth]
parts:
  - {name: snout, color: snout, box: [2, [-5, -2], [0, 2.8]]}
  - {name: ears, box: [[2, 5], [0, 1], [2.8, 3.6]], mirror: x}
  - {name: head, parts: [{name: horns, color: horns, prism: [[2, 4.4], [6, 4.4], [7, 8.4], [6, 8.4], [5, 5.6], [2, 5.6]], y: 1, mirror: x}]}
