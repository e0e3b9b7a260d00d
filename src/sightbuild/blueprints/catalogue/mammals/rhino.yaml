name: rhino
also: [rhinoceros]
like: mammal body
colors: {coat: [light bluish grey, dark bluish grey, dark tan], folds: [dark bluish grey, light bluish grey, dark brown], feet: folds, tail: folds, horn: white}
numbers: {legs: [2.8, 2.4, 3.6], length: 12, width: 4, depth: 6.8, leg_width: 3, neck: -3.2, reach: 2, horn: [5.6, 4.4, 6.8]}
features: {horn: on}
places: {head: [0, head_y + 1, head_z + 2.4, 4]}
drop: [neck, snout, nose]
parts:
  - {name: body, box: [width, length / 2, [legs, back]], round: 2}
  - {name: feet, paint: feet, only: legs, box: [width, length, [0, 0.4]]}
  - {name: tail, color: tail, box: [1, [5, 7], [back - 4.8, back - 2.4]]}
  - name: head
    parts:
      - {name: skull, prism: [[3, 2.8], [0, 2.4], [-3, 0.4], [-6, 0], [-6, -2], [-5, -2.8], [3, -2.4]], x: 2}
      - {name: ears, color: ears, box: [[1, 3], [0, 1], [1.6, 4.8]], round: 0.5, mirror: x}
      - {name: horn, if: horn, color: horn, prism: [[-6, -0.4], [-3, -0.4], [-5, horn / 2], [-6, horn], [-7, horn], [-7, 1.6]], x: 1}
      - {name: horn, if: horn, color: horn, prism: [[-3, 0], [-1, 0], [-1, 1.6], [-2, 3.2], [-3, 3.2]], x: 1}
      - {name: eyes, color: eyes, dot: [2, -1.5, 0.4], from: right, mirror: x}
