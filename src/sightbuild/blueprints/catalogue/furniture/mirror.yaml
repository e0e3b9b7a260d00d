name: mirror
colors: {frame: [bright light orange, white, reddish brown], glass: bright light blue, shine: white}
parts:
  - {name: foot, box: [4, 3, [0, 1.2]]}
  - {name: frame, box: [5, 1, [1.2, 16.8]]}
  - {name: crest, prism: [[-4, 16.8], [4, 16.8], [0, 19.2]], y: 1}
  - {name: glass, paint: glass, box: [4, [-1, 0], [2.4, 15.6]]}
  - {name: shine, picture: [..w., .w.., w..w, ..w.], key: {w: shine}, at: [0, -1, 11.6], size: [1, 1.2]}
