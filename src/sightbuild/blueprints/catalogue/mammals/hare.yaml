name: hare
also: [jackrabbit, jack rabbit]
like: rabbit
colors: {fur: [medium nougat, dark tan], inner ears: tan, nose: dark brown, ear tips: black}
numbers: {ears: [9.6, 8.4, 10.8]}
features: {carrot: off}
parts:
  - {name: body, prism: [[-3, 3.2], [1, 0], [6, 0], [6, 4.8], [3, 7.6], [-3, 7.6], [-4, 6]], x: 2}
  - {name: haunches, box: [[1, 4], [1, 6], [-1.2, 5.6]], round: 1.6, mirror: x}
  - {name: legs, box: [[1, 2], [-4, -2], [0, 6.4]], mirror: x}
  - {name: paws, box: [[1, 2], [-6, -3], [0, 1.2]], mirror: x}
  - {name: ear tips, paint: ear tips, only: ears, box: [4, 8, [9.6 + ears, 30]]}
