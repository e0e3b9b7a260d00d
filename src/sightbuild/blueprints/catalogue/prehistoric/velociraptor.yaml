name: velociraptor
also: [raptor]
colors: {skin: [dark orange, sand green, light bluish grey], belly: tan, stripes: [dark brown, dark green, blue], crest: [dark turquoise, red, blue], claws: white, teeth: white, eyes: yellow}
numbers: {tail: [14, 12, 16]}
features: {stripes: usually, crest: usually}
odd: x
places: {head: [0, -6, 14, 3], back: [0, 0, 9.2, 3]}
parts:
  - {name: body, prism: [[-4, 6], [1, 5.2], [4, 6.8], [4, 9.2], [-3, 9.2], [-4, 12.4], [-6, 12.4], [-6, 8.4]], x: 1.5}
  - {name: tail, prism: [[3, 6.8], [tail, 8.8], [tail, 9.6], [3, 9.2]], x: 0.5}
  - {name: belly, paint: belly, only: body, prism: [[-6, 12], [-5, 12], [-5, 8.4], [-3, 6.8], [3, 6.4], [3, 4], [-6, 4]], x: 2}
  - {name: legs, prism: [[1, 0], [2, 0], [3, 2.8], [1, 4.4], [3, 7.2], [2, 8.8], [-1, 8.8], [-2, 4.8], [1, 2.4]], x: [1.5, 2.5], mirror: x}
  - {name: feet, box: [[0.5, 2.5], [-3, 2], [0, 0.8]], mirror: x}
  - {name: claws, color: claws, prism: [[-2, 0.8], [-3, 2.4], [-4, 2.4], [-4, 1.6], [-3, 0.8]], x: [1.5, 2.5], mirror: x}
  - {name: arms, prism: [[-3, 8], [-7, 7.6], [-8, 5.6], [-7, 5.6], [-6, 6.8], [-3, 6.8]], x: [0.5, 2.5], mirror: x}
  - {name: stripes, if: stripes, paint: stripes, only: [body, tail], box: [2, [-3, tail], [7.6, 10]], stripes: {axis: y, every: 2, width: 1}}
  - name: head
    at: [0, -6, 12.4]
    parts:
      - {name: skull, prism: [[2, -1.6], [2, 1.6], [-1, 1.6], [-5, 0.8], [-5, -0.4], [-1, -0.4], [-1, -1.2], [-4, -1.2], [-4, -2], [0, -2]], x: 1.5}
      - {name: teeth, color: teeth, box: [[0.5, 1.5], [-5, -4], [-0.8, -0.4]], copies: [[0, 2, 0]], mirror: x}
      - {name: crest, if: crest, color: crest, prism: [[-1, 1.2], [2, 0.4], [4, 3.2], [1, 2.8]], x: 0.5}
      - {name: eyes, color: eyes, dot: [1.5, -0.5, 0.8], from: right, mirror: x}
