name: rugby ball
also: [American football]
colors: {leather: [reddish brown, white], laces: [white, blue], tee: green}
parts:
  - {name: tee, color: tee, box: [3, 2, [0, 1.2]]}
  - {name: leather, turned: [[0.6, -7], [3, -4], [4, 0], [3, 4], [0.6, 7]], smooth: yes, axis: x, at: [0, 0, 4.4]}
  - {name: bands, paint: laces, only: leather, box: [[4, 5], 5, [0, 9]], mirror: x}
  - {name: laces, picture: [w.ww.w, wwwwww, w.ww.w], key: {w: laces}, at: [0, -4, 5.6], size: [1, 0.4]}
