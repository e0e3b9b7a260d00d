name: princess
like: person body
colors: {shirt: [bright pink, medium azure, yellow], skirt: [dark pink, bright light blue, bright light orange], trousers: skirt, hair: [yellow, black, dark orange], crown: bright light orange, jewel: red, hem: white, skin: [light nougat, medium nougat, tan]}
numbers: {legs: 7.2, torso: 4.8}
features: {long hair: on, skirt: on, crown: on}
drop: [shoes, legs]
parts:
  - {name: skirt, color: skirt, cylinder: [6, 6, [0, legs + 0.4]], taper: 0.5}
  - {name: hem, paint: hem, only: skirt, box: [6, 6, [0, 1.2]]}
  - name: head
    parts:
      - {name: tiara, if: crown, color: crown, box: [2, 2, [6, 7.2]]}
      - {name: points, if: crown, color: crown, box: [[1, 2], [1, 2], [7.2, 8.4]], mirror: xy}
      - {name: jewel, if: crown, color: jewel, dot: [0, -2, 6.6], from: front, size: [2, 0.8]}
