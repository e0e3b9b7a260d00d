name: doctor
like: person body
colors: {shirt: white, trousers: [medium azure, dark blue], cross: red, skin: [medium nougat, tan, reddish brown], hair: black}
drop: [hips]
features: {long hair: sometimes}
parts:
  - {name: coat, box: [3, 2, [legs - 2.4, legs]]}
  - {name: collar, paint: trousers, only: torso, box: [1, 2, [shoulders - 1.6, shoulders]]}
  - {name: cross, picture: [.rr., rrrr, .rr.], key: {r: cross}, at: [0, -2, legs + 2]}
