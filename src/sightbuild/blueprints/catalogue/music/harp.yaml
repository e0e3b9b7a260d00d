name: harp
colors: {frame: [bright light orange, reddish brown], strings: white, base: dark red}
numbers: {strings: 4}
parts:
  - {name: base, color: base, box: [[-7, 1], 3, [0, 1.2]]}
  - {name: pillar, box: [[-7, -5], 1, [1.2, 20.4]]}
  - {name: strings, color: strings, box: [[-4, -3], [0, 1], [2.4 + i * 3, 18 - i * 0.8]], row: {count: strings, step: [2, 0, 0]}}
  - {name: soundboard, prism: [[-5, 1.2], [-1, 1.2], [7, 14.4], [7, 16.8], [5, 16.8], [5, 14.4]], y: 1}
  - {name: neck, prism: [[-5, 18], [0, 16.4], [3, 15.2], [7, 15.6], [7, 17.6], [3, 17.2], [-2, 20.4], [-5, 20.4]], y: 1}
