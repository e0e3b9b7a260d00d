name: sofa
also: [couch, settee, loveseat, love seat]
near: [sectional, divan]
like: armchair
colors: {fabric: [blue, dark red, dark green], cushions: [medium blue, red, green]}
numbers: {width: [8, 6, 9], back: 8.4}
places: {seat: [0, -1, 4.8, 10], top: [0, -1, 4.8, 10]}
parts:
  - {name: pillow, if: pillow, color: pillow, prism: [[-1, 4.8], [1, 4.8], [1, 7.2], [0, 7.2], [-1, 6]], x: [width - 3, width], mirror: x}
