name: bull
also: [ox]
near: [longhorn]
like: mammal body
colors: {coat: [reddish brown, black, dark orange], snout: [light nougat, dark bluish grey, tan], feet: [black, dark bluish grey, black], horns: white, ring: yellow, eyes: [black, white, black]}
numbers: {legs: [3.6, 3.2, 4.4], length: 12, width: 4, depth: 6.4, neck: -1.2, reach: 2, horns: [7, 6, 8]}
drop: [neck]
parts:
  - {name: body, prism: [[-6, legs], [6, legs + 0.4], [6, back - 2], [5, back - 1.2], [0, back], [-2, back + 1.2], [-5, back + 1.2], [-7, back - 0.8], [-7, legs + 1.6]], x: 3}
  - {name: legs, color: legs, prism: [[-6, 0], [-4, 0], [-4, legs - 1.2], [-2, legs + 1.2], [-3, legs + 4], [-6, legs + 4]], x: [2, 4], mirror: xy}
  - {name: tail, color: tail, prism: [[5, back - 1.6], [7, back - 2], [7, back - 7.2], [6, back - 7.2], [6, back - 3.2], [5, back - 3.2]], x: 1}
  - name: head
    parts:
      - {name: snout, color: snout, box: [2, [-4, -1], [-3.2, -0.4]], round: 0.6}
      - {name: ears, color: ears, box: [[2, 4], [0, 1], [0, 0.8]], mirror: x}
      - {name: nose, picture: [k..k], key: {k: nose}, at: [0, -4, -1.2]}
      - {name: ring, color: ring, box: [1, [-5, -3], [-3.6, -2]]}
      - {name: horns, color: horns, prism: [[2, 1.2], [horns - 1, 1.2], [horns, 2.4], [horns, 4.8], [horns - 1, 4.8], [horns - 1, 2.8], [horns - 2, 2.4], [2, 2.4]], y: [-1, 0], mirror: x}
