name: fossil
also: [ammonite]
colors: {rock: [dark tan, dark bluish grey], shell: white}
parts:
  - {name: rock, prism: [[-7, 0], [7, 0], [7, 9.6], [5, 12], [-5, 12], [-7, 8.4]], y: 2}
  - {name: shell, picture: [..wwwwww.., .w......w., w..wwww..w, w.w....w.w, w.w.ww.w.w, w.w.w..w.w, w.w..ww..w, w..w....w., .w..wwww.., ..ww......], key: {w: shell}, at: [0, -2, 5.6]}
