name: street lamp
also: [lamp post, lamppost, street light, streetlight]
odd: xy
colors: {post: [black, dark green], light: [yellow, bright light yellow], pavement: light bluish grey}
numbers: {post: [15.2, 12.8, 17.6]}
parts:
  - {name: pavement, color: pavement, box: [3.5, 3.5, [0, 0.8]]}
  - {name: foot, box: [1.5, 1.5, [0.8, 3.2]]}
  - {name: collar, box: [1.5, 1.5, [3.2, 4.4]], taper: 0.34}
  - {name: post, box: [0.5, 0.5, [4.4, post]]}
  - {name: crossbar, box: [2.5, 0.5, [post - 2.4, post - 2]]}
  - {name: tray, box: [1.5, 1.5, [post, post + 0.4]]}
  - {name: light, color: light, box: [1.5, 1.5, [post + 0.4, post + 4]]}
  - {name: cap, box: [2.5, 2.5, [post + 4, post + 6.4]], taper: 0.2}
  - {name: finial, box: [0.5, 0.5, [post + 6.4, post + 7.2]]}
