name: mug
also: [cup, coffee mug, coffee cup]
near: [tankard, stein, coffee, hot chocolate, cup of coffee]
colors: {mug: [red, blue, yellow], rim: white, drink: dark brown}
numbers: {height: [9.6, 8.4, 12]}
features: {drink: usually}
places: {grip: [6.5, 0, 4.8], top: [0, 0, height - 1.2, 6]}
parts:
  - {name: mug, cylinder: [4, 4, [0, height]]}
  - {name: rim, paint: rim, box: [4, 4, [height - 0.8, height]]}
  - {name: inside, cut: yes, cylinder: [3, 3, [1.2, height]]}
  - {name: drink, if: drink, color: drink, cylinder: [3, 3, [1.2, height - 0.8]]}
  - {name: handle, prism: [[3, 1.2], [6, 1.2], [7, 2.4], [7, 7.2], [6, 8.4], [3, 8.4], [3, 7.2], [6, 7.2], [6, 2.4], [3, 2.4]], y: 1}
