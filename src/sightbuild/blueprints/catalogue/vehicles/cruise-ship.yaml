name: cruise ship
also: [ship, liner, cruise liner]
near: [ferry, ocean liner]
like: hull body
colors: {hull: [dark blue, white, black], keel: red, deck: white, decks: white, windows: [dark azure, dark blue, black], funnels: [red, blue, yellow], tops: black, pool: medium azure}
numbers: {length: 28, bow: 8, funnels: [2, 1, 3]}
places: {top: [0, -10, 3.6, 4]}
parts:
  - name: decks
    color: decks
    parts:
      - {name: lower deck, prism: [[-8, 3.6], [13, 3.6], [13, 6], [-6, 6]], x: 3}
      - {name: upper deck, prism: [[-5, 6], [10, 6], [10, 8.4], [-3, 8.4]], x: 3}
  - {name: windows, paint: windows, only: decks, box: [3, [-9, 12], [4.4, 5.2]], copies: [[0, -3, 2.4]]}
  - {name: pool, paint: pool, box: [2, [10, 12], [5.6, 6]]}
  - name: funnels
    row: {count: funnels, step: [0, 4, 0]}
    parts:
      - {name: stack, color: funnels, box: [1, [-1, 2], [8.4, 10.8]]}
      - {name: tops, color: tops, box: [1, [-1, 2], [10.8, 11.6]]}
  - {name: portholes, color: decks, dot: [4, -4.5, 2.2], from: right, row: {count: 6, step: [0, 3, 0]}, mirror: x}
