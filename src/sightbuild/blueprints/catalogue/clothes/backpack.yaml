name: backpack
also: [rucksack, school bag, schoolbag]
colors: {bag: [red, blue, green], pocket: [yellow, orange, tan], straps: black, zip: white}
parts:
  - {name: bag, prism: [[-5, 0], [5, 0], [5, 10.8], [3, 13.2], [-3, 13.2], [-5, 10.8]], y: [-2, 3]}
  - {name: pocket, color: pocket, prism: [[-4, 0], [-2, 0], [-2, 7.2], [-3, 7.2], [-4, 6]], x: 3}
  - {name: side pockets, color: pocket, box: [[5, 6], [-1, 2], [0, 4.8]], mirror: x}
  - {name: zip, color: zip, dot: [0, -4, 4.6], from: front, size: [4, 0.4]}
  - {name: flap, paint: straps, only: bag, box: [4, [-2, -1], [9.6, 10]]}
  - {name: straps, color: straps, prism: [[2, 1.2], [6, 1.2], [6, 9.6], [4, 12], [2, 12], [2, 10.8], [4, 10.8], [5, 9.6], [5, 2.4], [2, 2.4]], x: [2, 4], mirror: x}
  - {name: handle, color: straps, parts: [{box: [[1, 2], [0, 1], [13.2, 14.4]], mirror: x}, {box: [2, [0, 1], [14.4, 15.2]]}]}
