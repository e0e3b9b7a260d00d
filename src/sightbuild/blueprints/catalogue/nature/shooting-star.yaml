name: shooting star
also: [falling star]
near: [comet, meteor]
colors: {star: yellow, tail: [orange, medium azure], streaks: [red, dark purple], stand: dark blue}
parts:
  - {name: stand, color: stand, box: [[-11, 8], 3, [0, 0.8]]}
  - {name: tail, color: [streaks, tail, star], prism: [[-10 + i * 2, 0.8], [-8 + i * 2, 0.8], [-5 + i * 1.4, 6 - i * 0.6], [2, 11.2 - i * 1.4], [2, 12.8 - i * 1.4], [-6.4 + i * 1.4, 7.2 - i * 0.8]], y: [0, 2], row: {count: 3, step: [0, 0, 0]}}
  - {name: post, color: stand, box: [[3, 5], [0, 2], [0.8, 10]]}
  - {name: star, prism: [[0, 0], [-2, 2.7], [0, 7], [2, 2.7]], y: 1, at: [4, 0, 11.2], ring: {count: 5, axis: y, center: [4, 0, 11.2]}}
