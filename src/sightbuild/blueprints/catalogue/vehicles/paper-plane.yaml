name: paper plane
also: [paper aeroplane, paper airplane]
colors: {paper: [white, yellow], fold: light bluish grey}
parts:
  - {name: keel, color: fold, prism: [[-8, 2.4], [-2, 0], [9, 0], [9, 2.4]], x: 1}
  - {name: wings, prism: [[0, -11], [1, -11], [7, 9], [0, 9]], z: [2.4, 3.2], mirror: x}
  - {name: fold, paint: fold, box: [1, [-4, 9], [2.8, 3.2]]}
