name: alpaca
like: llama
colors: {coat: [tan, white, medium nougat], snout: [white, tan, white], feet: dark brown}
numbers: {legs: [2.8, 2.4, 3.6], depth: 5.6, neck: [4.8, 4, 6]}
features: {blanket: sometimes}
places: {head: [0, head_y, head_z + 3.2, 4]}
parts:
  - {name: neck, box: [3, [-6, -1], [back - 4.4, head_z - 1.2]], round: 1.2}
  - name: head
    parts:
      - {name: ears, color: ears, box: [[2, 3], [0, 1], [1.2, 4.4]], mirror: x}
      - {name: topknot, box: [3, [-3, 2], [1.6, 3.2]], round: 0.8}
