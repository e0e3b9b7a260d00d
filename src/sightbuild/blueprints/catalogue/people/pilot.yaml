name: pilot
near: [captain]
like: police officer
colors: {shirt: white, trousers: black, cap: black, tie: black}
parts:
  - {name: tie, paint: tie, only: torso, box: [1, [-2, -1], [legs + 2, shoulders]]}
  - {name: braid, paint: badge, only: sleeves, box: [6, 2, [shoulders - 0.8, shoulders]]}
