name: star
also: [gold star, five-pointed star]
colors: {star: [yellow, bright light orange, white], middle: [bright light orange, yellow, bright light blue], stand: dark blue, eyes: black}
features: {face: sometimes}
numbers: {inner: [5, 4.4, 5.4]}
places: {grip: [0, 0, 1, 2]}
parts:
  - {name: stand, color: stand, box: [7, 2, [0, 0.8]]}
  - {name: points, prism: [[0, 0], [-inner * 0.59, inner * 0.81], [0, 11], [inner * 0.59, inner * 0.81]], y: 1, at: [0, 0, 8.4], ring: {count: 5, axis: y, center: [0, 0, 8.4]}}
  - {name: middle, color: middle, prism: [[0, 0], [-1.3, 1.8], [0, 5], [1.3, 1.8]], y: 2, at: [0, 0, 8.4], unless: face, ring: {count: 5, axis: y, center: [0, 0, 8.4]}}
  - {name: face, if: face, picture: [.k..k., .k..k., ......, k....k, .kkkk.], key: {k: eyes}, at: [0, -1, 8.4]}
