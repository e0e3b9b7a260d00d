name: bowl
also: [soup bowl, salad bowl, cereal bowl, fruit bowl]
near: [dish, soup, cereal]
colors: {bowl: [blue, red, orange], rim: white, foot: yellow}
places: {top: [0, 0, 2.4, 8], seat: [0, 0, 2.4, 8]}
parts:
  - {name: bowl, turned: [[3, 0], [3.4, 1.2], [6, 3.6], [7, 6], [5.8, 6], [5, 4], [3, 2.4], [0, 2.4]]}
  - {name: foot, paint: foot, box: [7, 7, [0, 1.2]]}
  - {name: rim, paint: rim, box: [7, 7, [4.8, 6]]}
