name: hull body
about: A boat's hull with a pointed bow, and its deck.
colors: {hull: red, keel: hull, deck: tan}
numbers: {length: 20, width: 4, height: 3.6, bow: 6, front: 0 - length / 2, end: length / 2}
places: {top: [0, 1, height, 2 * width - 2], seat: [0, 1, height, 2 * width - 2]}
parts:
  - {name: keel, color: keel, prism: [[-1, front + 2], [1, front + 2], [width - 1, front + bow], [width - 1, end - 1], [1 - width, end - 1], [1 - width, front + bow]], z: [0, 1.2]}
  - {name: hull, prism: [[-1, front], [1, front], [width, front + bow], [width, end], [0 - width, end], [0 - width, front + bow]], z: [1.2, height]}
  - {name: deck, paint: deck, box: [width, length, [height - 0.4, height]]}
