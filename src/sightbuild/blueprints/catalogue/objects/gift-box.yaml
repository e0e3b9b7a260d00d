name: gift box
also: [present, gift, parcel, Christmas present, birthday present]
colors: {box: [red, blue, green, dark purple], ribbon: [yellow, white, red, lime], tag: white}
numbers: {height: [7.2, 6, 9.6]}
parts:
  - {name: box, box: [4, 4, [0, height - 1.2]]}
  - {name: lid, box: [5, 5, [height - 1.2, height + 0.4]]}
  - {name: ribbon, paint: ribbon, box: [1, 5, [0, 12]], ring: {count: 4}}
  - {name: bow, color: ribbon, prism: [[0, height + 0.4], [4, height + 0.4], [4, height + 4], [3, height + 4], [0, height + 1.6]], y: 1, mirror: x}
  - {name: tag, color: tag, dot: [2.5, -4, height - 2.4], from: front, size: [1, 1.6]}
