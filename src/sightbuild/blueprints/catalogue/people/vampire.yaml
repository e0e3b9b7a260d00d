name: vampire
like: superhero
colors: {shirt: black, cape: dark red, shoes: black, hands: skin, skin: white, eyes: red, mouth: black}
drop: [mask, badge]
parts:
  - {name: collar, color: cape, prism: [[-3, shoulders], [3, shoulders], [5, shoulders + 3.6], [-5, shoulders + 3.6]], y: [2, 4]}
  - {name: shirt front, paint: white, only: torso, box: [1, 2, [legs + 1.2, shoulders]]}
