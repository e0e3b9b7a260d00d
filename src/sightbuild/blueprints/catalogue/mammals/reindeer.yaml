name: reindeer
also: [caribou]
like: deer
colors: {coat: [medium nougat, dark tan, reddish brown], antlers: [reddish brown, dark brown, tan], harness: [red, green, green], bell: yellow}
numbers: {legs: [4.8, 4.8, 6], depth: 4.8}
features: {spots: off, antlers: on, harness: usually}
parts:
  - {name: ruff, color: belly, prism: [[-4, back - 3.6], [-6, back - 3.6], [-7, back - 1.2], [-7, back + 1.2], [-4, back + 1.2]], x: 1.5}
  - {name: harness, if: harness, paint: harness, only: body, box: [3, [-1, 1], [0, back]]}
  - {name: collar, if: harness, color: harness, box: [2.5, [-7, -2], [back + 1.2, back + 2]]}
  - {name: bell, if: harness, color: bell, dot: [0, -7, back + 1.2], from: front, size: [1, 1.6]}
  - name: head
    parts:
      - {name: snout, box: [0.5, [-6, -4], [-0.8, 0.4]]}
      - {name: nose, color: nose, dot: [0, -6, -0.2], from: front, size: [1, 1.2]}
      - name: antlers
        parts:
          - {name: brow tines, prism: [[1, 2.4], [-2, 2.8], [-2, 4.4], [-1, 4.4], [-1, 3.6], [1, 3.2]], x: [0.5, 1.5]}
