name: padlock
near: [lock]
colors: {body: [bright light orange, red, blue], shackle: light bluish grey, keyhole: black}
parts:
  - {name: body, box: [5, 2, [0, 8.4]]}
  - {name: shackle, color: shackle, prism: [[-4, 8.4], [-2, 8.4], [-2, 12], [-1, 13.2], [1, 13.2], [2, 12], [2, 8.4], [4, 8.4], [4, 12], [2, 14.4], [-2, 14.4], [-4, 12]], y: 1}
  - {name: keyhole, picture: [.kk., kkkk, kkkk, .kk., .kk., .kk.], key: {k: keyhole}, at: [0, -2, 4]}
