name: bear
also: [brown bear, grizzly, grizzly bear, bear cub]
like: mammal body
colors: {coat: [reddish brown, dark brown, medium nougat], snout: [medium nougat, medium nougat, tan], claws: tan}
numbers: {legs: [3.2, 2.4, 4], length: 12, width: 4, depth: 6.8, leg_width: 3, neck: -1.6, reach: 2}
places: {head: [0, head_y, head_z + 2.8, 6]}
drop: [neck]
parts:
  - {name: body, box: [width, length / 2, [legs, back]], round: 2.2}
  - {name: tail, color: tail, box: [1, [5, 7], [back - 3.6, back - 2]]}
  - {name: paws, box: [[1, 4], [-7, -5], [0, 1.2]], copies: [[0, 9, 0]], mirror: x}
  - {name: claws, picture: [t.t..t.t], key: {t: claws}, at: [0, -7, 0.4]}
  - name: head
    parts:
      - {name: skull, box: [3, [-2, 3], 2.8], round: 1.2}
      - {name: ears, color: ears, box: [[2, 4], [0, 1], [2, 4]], round: 0.6, mirror: x}
