name: potato
also: [spud]
colors: {skin: [medium nougat, tan], marks: reddish brown}
parts:
  - {name: skin, box: [6, 4, [-0.8, 6.4]], round: 3}
  - {name: marks, paint: marks, spots: {every: 3.6, size: 1}}
