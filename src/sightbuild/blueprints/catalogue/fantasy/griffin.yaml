name: griffin
also: [gryphon, griffon]
like: lion
colors: {coat: [bright light orange, medium nougat, tan], feathers: white, mane: [reddish brown, dark brown, dark orange], wings: mane, beak: yellow, ears: feathers}
numbers: {neck: 3.2}
features: {wings: on}
places: {head: [0, head_y, head_z + 2.4, 5]}
drop: [nose]
parts:
  - {name: neck, color: feathers, prism: [[-6, legs + 0.4], [-3, legs + 2], [-2, back], [-5, head_z], [-8, head_z], [-8, back - 1.6]], x: 3}
  - name: wings
    if: wings
    mirror: x
    parts:
      - {name: flight feathers, color: wings, prism: [[2, back - 2], [6, back - 0.8], [6, back + 0.4], [9, back + 1.2], [9, back + 2.8], [11, back + 4], [11, back + 7.2], [8, back + 7.2], [4, back + 4], [2, back]], y: [-1, 1]}
      - {name: wing tips, paint: feathers, only: flight feathers, box: [[9, 11], 2, [0, 20]]}
  - {name: talons, paint: beak, only: [legs, paws], box: [3, [-8, -3], [0, 2.4]]}
  - name: head
    parts:
      - {name: skull, color: feathers, box: [3, 2, 2.4], round: 1.3}
      - {name: snout, color: beak, prism: [[-1, 0.4], [-4, 0.4], [-5, -0.8], [-5, -2.4], [-4, -2.4], [-4, -1.6], [-1, -1.6]], x: 1}
      - {name: ears, color: ears, prism: [[0, 1.6], [2, 1.2], [3, 4], [2, 4]], x: [1, 2], mirror: x}
