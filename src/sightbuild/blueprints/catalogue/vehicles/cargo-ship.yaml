name: cargo ship
also: [container ship, freighter]
like: hull body
colors: {hull: [black, dark blue], keel: red, deck: light bluish grey, bridge: white, windows: dark azure, funnel: yellow, containers: red, blues: blue, greens: green, oranges: orange}
numbers: {length: 26, containers: [3, 2, 3]}
parts:
  - {name: bridge, color: bridge, box: [4, [8, 12], [3.6, 9.6]]}
  - {name: windows, paint: windows, box: [4, [8, 11], [8, 8.8]]}
  - {name: funnel, color: funnel, box: [1, [10, 12], [9.6, 12]]}
  - {name: containers, color: [containers, blues, oranges], box: [3, [3, 7], [3.6, 6]], row: {count: containers, step: [0, -5, 0]}}
  - {name: top containers, color: [greens, containers], box: [3, [3, 7], [6, 8.4]], row: {count: 2, step: [0, -5, 0]}}
