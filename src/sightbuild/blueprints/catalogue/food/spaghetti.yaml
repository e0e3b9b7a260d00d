name: spaghetti
also: [spaghetti and meatballs, spaghetti bolognese]
near: [pasta, noodles]
colors: {pasta: bright light yellow, sauce: red, meatballs: reddish brown, plate: white}
parts:
  - {name: plate, color: plate, cylinder: [8, 8, [0, 0.8]]}
  - {name: pasta, turned: [[6, 0.8], [5, 2.8], [3, 4], [0, 4]]}
  - {name: strands, paint: yellow, only: pasta, stripes: {axis: z, every: 0.8, width: 0.4}}
  - {name: sauce, color: sauce, cylinder: [3.4, 3.4, [3.6, 4.4]]}
  - {name: meatballs, color: meatballs, box: [[1, 3], 1, [4, 6]], ring: {count: 3, radius: 1}}
