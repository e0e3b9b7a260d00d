name: double bed
also: [king-size bed, queen-size bed]
like: bed
colors: {blanket: [dark red, dark turquoise, dark purple]}
numbers: {width: 6}
parts:
  - {name: pillow, color: pillow, box: [[1, 6], [4, 7], [3.6, 5.2]], mirror: x}
