name: fox
also: [red fox, fox cub, vixen]
like: mammal body
colors: {coat: [orange, dark orange, light bluish grey], belly: white, snout: white, feet: black, tail tip: white}
numbers: {legs: [3.6, 2.8, 4.4], width: 2, depth: 4, leg_width: 1, neck: 1.6, reach: 0, tail: [8, 7, 9]}
parts:
  - {name: body, box: [width, length / 2, [legs, back]], round: 1}
  - {name: legs, color: legs, box: [[1, 2], [3, 5], [0, legs + 2]], mirror: xy}
  - {name: feet, paint: feet, only: legs, box: [width, length, [0, 2.4]]}
  - {name: neck, color: belly, prism: [[-4, legs + 0.4], [-5, legs + 0.4], [-6, legs + 1.6], [-6, back], [-4, back]], x: 2}
  - {name: tail, color: tail, limb: [[0, 4, back - 1.6, 1], [0, 4 + tail / 2, back - 0.4, 2], [0, 4 + tail, back + 2, 0.9]]}
  - {name: tail tip, paint: tail tip, only: tail, box: [3, [2 + tail, 16], [0, 16]]}
  - name: head
    parts:
      - {name: skull, prism: [[-2, -2], [2, -2], [4, -0.8], [3, 0.4], [3, 2], [-3, 2], [-3, 0.4], [-4, -0.8]], y: 2}
      - {name: snout, color: snout, box: [1, [-5, -1], [-2, -0.8]]}
      - {name: ears, color: ears, prism: [[1, 1.6], [3, 1.6], [3, 5.2], [2, 4.4], [1, 2.8]], y: [0, 1], mirror: x}
      - {name: bridge, prism: [[-1, -0.8], [-5, -0.8], [-5, -0.4], [-2, 0.4], [-1, 0.4]], x: 1}
      - {name: cheeks, paint: snout, only: skull, box: [4, [-2, 1], [-2, -0.4]]}
      - {name: ear tips, paint: feet, only: ears, box: [4, 2, [3.6, 6]]}
      - {name: nose, color: nose, dot: [0, -5, -0.8], from: front, size: [2, 0.8]}
