name: snail
colors: {shell: [dark orange, dark pink, dark turquoise], spiral: [bright light yellow, white, yellow], body: [tan, lime, bright light yellow], eyes: white, pupils: black}
numbers: {neck: [7.2, 6, 8.4]}
places: {head: [0, -7, neck, 4], back: [0, 2, 11.6, 4]}
parts:
  - {name: body, color: body, prism: [[-9, 0], [11, 0], [11, 0.4], [7, 2], [-9, 2]], x: 2}
  - {name: head, color: body, box: [2, [-9, -5], [0, neck]], round: 1}
  - {name: shell, cylinder: [3, [-4, 7], [1.2, 12]], axis: x}
  - {name: stalks, color: body, box: [[1, 2], [-8, -7], [neck - 1, neck + 2.4]], mirror: x}
  - {name: eyes, color: eyes, box: [[1, 3], [-8, -7], [neck + 2.4, neck + 4]], mirror: x}
  - {name: pupils, color: pupils, dot: [1.5, -8, neck + 2.8], from: front, mirror: x}
  - {name: spiral, picture: [..sssss.., .s.....s., s.......s, s..sss..s, s.s...s.s, s.s.s.s.s, s.s.ss..s, s.s.....s, s..s...s., .s..sss..], key: {s: spiral}, from: right, at: [3, 1.5, 6.8], mirror: x}
  - {name: mouth, color: shell, dot: [0, -9, neck - 2.6], from: front, size: [2, 0.4]}
