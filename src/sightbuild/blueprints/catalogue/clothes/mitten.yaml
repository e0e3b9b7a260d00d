name: mitten
near: [glove, boxing glove]
colors: {wool: [red, blue, green], cuff: white, pattern: white}
parts:
  - {name: cuff, color: cuff, box: [4, 2, [0, 3.6]]}
  - {name: wool, prism: [[-4, 3.6], [4, 3.6], [4, 13.2], [2, 15.6], [-2, 15.6], [-4, 13.2]], y: 2}
  - {name: thumb, prism: [[3, 4.8], [7, 8.4], [7, 10.8], [5, 10.8], [3, 8.4]], y: 1}
  - {name: pattern, picture: [w.ww.w, .wwww., w.ww.w], key: {w: pattern}, at: [0, -2, 9.6], size: [1, 1.2]}
