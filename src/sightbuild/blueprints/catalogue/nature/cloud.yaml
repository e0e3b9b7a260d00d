name: cloud
also: [rain cloud, raincloud]
colors: {cloud: [white, light bluish grey], underside: [bright light blue, dark bluish grey], rain: dark azure, puddle: medium azure, eyes: black}
features: {rain: on, face: sometimes}
numbers: {low: rain * 5.2}
places: {top: [0, 0, low + 8, 4]}
parts:
  - {name: puddle, if: rain, color: puddle, cylinder: [7, 3, [0, 0.8]]}
  - {name: rain, if: rain, color: rain, box: [[1, 2], [-1, 0], [0.8, low + 1]], copies: [[3, 1, 0]], mirror: x}
  - {name: drops, if: rain, paint: cloud, only: rain, stripes: {axis: z, every: 2.4, width: 1.2}}
  - name: cloud
    at: [0, 0, low]
    parts:
      - {box: [9, 2, [0, 4]], round: 1.6}
      - {ball: [[-5, 3], 2.6, [0.8, 8.4]]}
      - {ball: [[2, 7], 2, [1.6, 6.4]]}
      - {name: underside, paint: underside, box: [9, 3, [0, 0.4]]}
      - {name: face, if: face, picture: [k..k, ...., .kk.], key: {k: eyes}, at: [-1, -3, 4]}
