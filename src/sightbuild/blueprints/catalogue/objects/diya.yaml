name: diya
also: [diwali lamp, oil lamp]
colors: {dish: [dark orange, magenta], pattern: yellow, flame: orange, heart: yellow}
parts:
  - {name: dish, turned: [[3, 0], [6, 2.4], [7, 4.8], [5, 4.8], [5, 4], [0, 4]]}
  - {name: pattern, paint: pattern, box: [7, 7, [2.8, 3.6]], stripes: {around: 8}}
  - {name: flame, color: flame, prism: [[-1, 4], [1, 4], [2, 6], [2, 8.4], [0, 13.2], [-2, 8.4], [-2, 6]], y: 1}
  - {name: heart, paint: heart, only: flame, box: [1, 1, [5.2, 8.4]]}
