name: dreidel
colors: {body: blue, letter: white, handle: bright light orange}
parts:
  - {name: stand, color: tan, cylinder: [4, 4, [0, 0.8]]}
  - {name: tip, color: body, prism: [[-1, 0.8], [1, 0.8], [5, 5.6], [-5, 5.6]], y: 5}
  - {name: trim, cut: yes, only: tip, prism: [[1, 0.8], [6, 0.8], [6, 5.6], [5, 5.6]], x: 6, mirror: y}
  - {name: body, color: body, box: [5, 5, [5.6, 14]]}
  - {name: handle, color: handle, box: [1, 1, [14, 19.2]]}
  - {name: shin, picture: [w..w.w, w..w.w, w..w.w, w.w..w, ww...w, w...w., wwww..], key: {w: white}, at: [0, -5, 10]}
  - {name: hey, picture: [wwwwww, .....w, .....w, w....w, w....w, w....w, w....w], key: {w: white}, at: [5, 0, 10], from: right}
