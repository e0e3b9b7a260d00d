name: bulldozer
also: [dozer]
like: tracks body
colors: {body: [yellow, orange], windows: bright light blue, blade: dark bluish grey, wheels: light bluish grey, chimney: black}
numbers: {length: 14, blade: [6, 6, 7]}
parts:
  - {name: body, box: [3, [-6, 6], [2.4, 6]]}
  - {name: windows, color: windows, box: [3, [0, 5], [6, 9.6]]}
  - {name: pillars, paint: body, box: [3, [4, 5], [6, 9.6]]}
  - {name: roof, box: [4, [-1, 5], [9.6, 10.4]]}
  - {name: chimney, color: chimney, box: [[1, 2], [-4, -3], [6, 9.6]]}
  - {name: arms, box: [[1, 3], [-10, -5], [2.4, 3.6]], mirror: x}
  - {name: blade, color: blade, prism: [[-13, 0], [-9, 0], [-9, 4.8], [-12, 4.8], [-11, 3.6], [-11, 1.2]], x: blade}
