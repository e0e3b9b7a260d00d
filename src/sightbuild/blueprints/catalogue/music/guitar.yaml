name: guitar
also: [acoustic guitar]
near: [ukulele]
colors: {body: [orange, medium nougat, blue], sides: reddish brown, neck: dark brown, hole: black, frets: light bluish grey, stand: black}
features: {stand: on}
places: {grip: [0, 0, 13]}
parts:
  - {name: stand, if: stand, color: stand, box: [3, 3, [0, 0.8]]}
  - {name: body, prism: [[0, 0.8], [3, 0.8], [5, 2.8], [5, 5.6], [3, 8], [4, 9.2], [4, 11.6], [2, 12.8], [0, 12.8]], y: 1, mirror: x}
  - {name: sides, paint: sides, only: body, box: [5, [0, 1], [0, 13]]}
  - {name: neck, color: neck, box: [1, 1, [10.4, 21.2]]}
  - {name: head, color: sides, box: [2, 1, [21.2, 24]]}
  - {name: frets, paint: frets, only: neck, box: [1, [-1, 0], [13.6, 14]], row: {count: 4, step: [0, 0, 2]}}
  - {name: hole, picture: [.kk., kkkk, kkkk, .kk.], key: {k: hole}, at: [0, -1, 8]}
  - {name: bridge, color: neck, dot: [0, -1, 3.6], from: front, size: [4, 0.8]}
