name: bow and arrow
also: [longbow, archery bow]
colors: {bow: reddish brown, string: white, arrow: tan, tip: light bluish grey, feathers: red, stand: green}
features: {stand: on}
places: {grip: [4, 0, 10]}
parts:
  - {name: stand, if: stand, color: stand, box: [[-3, 5], 3, [0, 0.8]]}
  - {name: bow, prism: [[-2, 0.8], [1, 0.8], [4, 4.4], [5, 8], [5, 12.8], [4, 16.4], [1, 20], [-2, 20], [-2, 18.8], [0, 18.8], [2, 16.4], [3, 12.8], [3, 8], [2, 4.4], [0, 2], [-2, 2]], y: 1}
  - {name: string, color: string, box: [[-2, -1], [0, 1], [2, 18.8]]}
  - {name: arrow, color: arrow, box: [[-5, 8], [0, 1], [10, 10.8]]}
  - {name: tip, color: tip, prism: [[7, 9.2], [10, 10], [10, 10.8], [7, 11.6]], y: [0, 1]}
  - {name: feathers, color: feathers, box: [[-5, -3], [0, 1], [9.2, 11.6]]}
