name: goat
also: [billy goat, nanny goat]
near: [mountain goat]
like: hoofed body
colors: {coat: [white, tan, light bluish grey], horns: dark tan, beard: [light bluish grey, white, white], feet: dark brown, nose: bright pink, collar: red, spots: medium nougat}
numbers: {legs: [4.8, 3.6, 4.8], length: 10, neck: 3.2}
features: {horns: on, spots: sometimes}
parts:
  - {name: neck, prism: [[-5, back - 3.6], [-1, back - 1.2], [-1, back], [-3, head_z], [-6, head_z], [-6, back - 0.8]], x: 1.5}
  - {name: tail, color: tail, prism: [[4, back - 1.2], [6, back - 0.8], [7, back + 1.6], [6, back + 1.6], [4, back]], x: 0.5}
  - {name: collar, paint: collar, only: neck, box: [2, 8, [back, back + 0.8]]}
  - name: head
    parts:
      - {name: skull, prism: [[2, 2], [-2, 2], [-5, 0], [-5, -1.6], [2, -1.6]], x: 1.5}
      - {name: snout, color: nose, dot: [0, -5, -0.4], from: front}
      - {name: ears, color: ears, box: [[0.5, 3.5], [0, 1], [0.4, 1.2]], mirror: x}
      - {name: horns, if: horns, color: horns, prism: [[-1, 1.6], [1, 1.6], [1, 3.6], [3, 4], [4, 2.8], [5, 2.8], [4, 5.2], [1, 5.6], [-1, 4]], x: [0.5, 1.5], mirror: x}
      - {name: beard, color: beard, prism: [[-4, -1.2], [-2, -1.2], [-3, -4], [-4, -4]], x: 0.5}
