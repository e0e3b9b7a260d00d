name: postman
also: [mailman, postie, mail carrier, postwoman]
like: police officer
colors: {shirt: red, trousers: dark blue, cap: dark blue, bag: reddish brown}
drop: [badge]
parts:
  - {name: bag, color: bag, box: [[1, 5], [-3, -1], [legs - 3.2, legs + 0.4]]}
  - {name: letter, color: white, box: [[-7, -3], [-4, -3], [legs + 2.8, legs + 5.6]]}
  - {name: stamp, color: red, dot: [-3.5, -4, legs + 5], from: front}
