name: phone stand
also: [phone holder, tablet stand]
colors: {stand: [blue, black], lip: yellow}
parts:
  - {name: base, box: [5, 5, [0, 1.2]]}
  - {name: back, prism: [[-2, 1.2], [5, 1.2], [3, 10.8], [1, 10.8]], x: 4}
  - {name: lip, color: lip, box: [5, [-5, -4], [1.2, 2.8]]}
