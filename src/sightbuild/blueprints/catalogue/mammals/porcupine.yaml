name: porcupine
colors: {coat: [dark brown, dark bluish grey, reddish brown], face: [medium nougat, light bluish grey, tan], quills: dark brown, tips: white, eyes: black}
places: {head: [0, -5, 6, 6]}
parts:
  - {name: feet, color: face, box: [[2, 4], [2, 4], [0, 2]], mirror: xy}
  - {name: body, box: [4, [-4, 6], [1.2, 6.4]], round: 1.2}
  - {name: head, color: face, box: [3, [-7, -3], [1.6, 6]], round: 0.8}
  - {name: snout, color: face, box: [1, [-9, -6], [2, 3.6]]}
  - {name: nose, color: eyes, dot: [0, -9, 3.2], size: [2, 0.8], from: front}
  - {name: eyes, color: eyes, dot: [1.5, -7, 4.6], from: front, mirror: x}
  - {name: ears, color: face, box: [[2, 3], [-5, -4], [5.2, 6.8]], mirror: x}
  - name: quills
    mirror: x
    row: {count: 4, step: [0, 2, 0]}
    parts:
      - {name: inner, color: [quills], prism: [[0, 5], [3, 5], [3, 11.6], [2, 11.6]], y: [-3, -2], at: [0, 1, 0]}
      - {name: outer, color: quills, prism: [[2, 4], [4, 3.6], [8, 7.6], [8, 8.8], [7, 8.8]], y: [-3, -2], at: [0, 1, 0]}
  - {name: tips, paint: tips, only: quills, box: [4, 12, [8.8, 13]]}
  - {name: side tips, paint: tips, only: quills, box: [[6, 9], 12, [0, 13]], mirror: x}
