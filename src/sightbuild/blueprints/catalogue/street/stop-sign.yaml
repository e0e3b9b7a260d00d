name: stop sign
odd: x
colors: {sign: red, letters: white, pole: light bluish grey, pavement: dark bluish grey}
parts:
  - {name: pavement, color: pavement, box: [4.5, 4, [0, 0.8]]}
  - {name: pole, color: pole, box: [1.5, 1, [0.8, 9.2]]}
  - {name: sign, prism: [[-3.5, 9.2], [3.5, 9.2], [8.5, 14], [8.5, 21.2], [3.5, 26], [-3.5, 26], [-8.5, 21.2], [-8.5, 14]], y: 1}
  - {name: letters, picture: [www.www.www.www, w....w..w.w.w.w, www..w..w.w.www, ..w..w..w.w.w.., www..w..www.w..], key: {w: letters}, at: [0, -1, 17.6], size: [1, 1.2]}
