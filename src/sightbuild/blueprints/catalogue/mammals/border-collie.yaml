name: border collie
also: [collie, sheepdog]
like: wolf
colors: {coat: [black, reddish brown], belly: white, legs: white, tail tip: white, eyes: medium nougat}
parts:
  - {name: head, parts: [{name: blaze, paint: belly, box: [1, [-6, -1], [-0.4, 2]]}]}
