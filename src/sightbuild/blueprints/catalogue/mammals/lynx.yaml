name: lynx
near: [bobcat]
like: sitting body
colors: {coat: [dark tan, medium nougat], tufts: black, eyes: green}
features: {spots: on}
parts:
  - {name: tail, color: tufts, box: [1, [4, 7], [0, 2]]}
  - name: head
    parts:
      - {name: tufts, color: tufts, box: [[3, 4], [-2, -1], [2.8 + ears, 4.4 + ears]], mirror: x}
      - {name: ruff, color: chest, prism: [[3, 0], [5, -0.8], [5, -3.6], [3, -2.4]], y: [-2, 1], mirror: x}
