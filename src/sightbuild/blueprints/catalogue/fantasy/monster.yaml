name: monster
also: [furry monster, little monster]
near: [beast]
colors: {fur: [medium lavender, lime, dark turquoise, orange], belly: [bright pink, yellow, medium azure, yellow], spots: [dark purple, green, dark blue, red], horns: yellow, eyes: white, pupils: black, mouth: dark red, teeth: white, wings: spots}
numbers: {top: [13.2, 12, 14.4], eyes: [2, 1, 2], crowded: whole((eyes + 7) / 10)}
features: {horns: usually, spots: usually, wings: off}
places: {head: [0, 0, top, 6], hand: [7, -1, top - 2, 8]}
parts:
  - {name: body, box: [5, 3, [2.4, top]], round: 1.8}
  - {name: spots, if: spots, paint: spots, only: body, box: [5, [-1, 3], [3, top]], spots: {every: 4, size: 2}}
  - {name: belly, paint: belly, only: body, box: [2, [-3, -2], [2.4, top - 8.4]]}
  - {name: legs, box: [[1, 4], [-1, 2], [0, 4]], mirror: x}
  - {name: feet, box: [[1, 4], [-3, 2], [0, 1.2]], mirror: x}
  - {name: arms, prism: [[4, top - 7.2], [6, top - 7.2], [8, top - 5.2], [8, top - 2.4], [6, top - 2.4], [6, top - 5.2], [4, top - 5.2]], y: 1, mirror: x}
  - {name: claws, color: teeth, box: [[7, 8], 1, [top - 2.4, top - 1.6]], mirror: x}
  - {name: toes, picture: [t.t..t.t], key: {t: teeth}, at: [0, -3, 0.4]}
  - {name: horns, if: horns, color: horns, prism: [[2, top - 0.8], [4, top - 1.2], [5, top + 0.8], [5, top + 2.8], [4, top + 2.8], [3.6, top + 1.2]], y: 1, mirror: x}
  - {name: wings, if: wings, color: wings, prism: [[2, top - 7], [7, top - 5], [10, top + 1], [6, top], [2, top - 4]], y: [2, 3], mirror: x}
  - {name: mouth, picture: [mtmmtm, mmmmmm, .mttm.], key: {m: mouth, t: teeth}, at: [0, -3, top - 6.4]}
  - name: eyes
    at: [-2.5 - crowded / 2, 0, 0]
    row: {count: eyes, to: [5 + crowded, 0, 0]}
    parts:
      - {name: whites, color: eyes, box: [1.5 - crowded / 2, [-4, -2], [top - 4.4, top - 1.2]]}
      - {name: pupils, color: pupils, dot: [0, -4, top - 3], from: front, size: [1 + crowded, 1.2]}
