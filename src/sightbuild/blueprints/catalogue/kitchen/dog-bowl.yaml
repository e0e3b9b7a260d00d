name: dog bowl
also: [cat bowl, pet bowl]
colors: {bowl: [red, blue], food: reddish brown}
parts:
  - {name: bowl, turned: [[7, 0], [6, 3.6], [4.6, 3.6], [4.6, 1.2], [0, 1.2]]}
  - {name: food, color: food, turned: [[4.6, 1.2], [4.6, 2.8], [0, 4]]}
