name: moose
like: hoofed body
colors: {coat: [reddish brown, dark brown], legs: [dark tan, dark tan], snout: [dark brown, reddish brown], antlers: tan, eyes: [black, white]}
numbers: {legs: [6, 4.8, 7.2], depth: 5.6, neck: 1.2, reach: 2}
features: {antlers: on}
parts:
  - {name: neck, prism: [[-6, back - 4.4], [0, back - 1.2], [0, back], [-3, back + 1.2], [-8, head_z + 0.8], [-8, back - 2.4]], x: 1.5}
  - name: head
    parts:
      - {name: skull, prism: [[2, 2], [-2, 2], [-5, 1.2], [-7, -0.4], [-7, -2.4], [-4, -2.4], [-3, -1.6], [2, -1.6]], x: 1.5}
      - {name: snout, paint: nose, only: skull, box: [2, [-7, -4], 2.4]}
      - {name: ears, color: ears, box: [[0.5, 3.5], [1, 2], [0.4, 1.2]], mirror: x}
      - {name: beard, prism: [[-3, -1.2], [-1, -1.2], [-2, -4], [-3, -4]], x: 0.5}
      - name: antlers
        if: antlers
        color: antlers
        mirror: x
        parts:
          - {name: palms, prism: [[0.5, 1.6], [4.5, 2], [7.5, 3.6], [7.5, 4.8], [2.5, 4], [2.5, 2.8], [0.5, 2.8]], y: [-1, 1]}
          - {name: tines, box: [[2.5, 3.5], [-1, 1], [3.2, 5.2]], row: {count: 3, step: [2, 0, 0.4]}}
