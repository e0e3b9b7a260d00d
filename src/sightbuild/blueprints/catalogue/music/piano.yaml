name: piano
also: [upright piano]
colors: {case: [black, reddish brown, white], keys: white, black keys: black, pedals: bright light orange, music: white}
features: {music: usually}
places: {top: [0, 1, 12.4, 8]}
parts:
  - {name: case, box: [8, [0, 3], [0, 12]]}
  - {name: lid, box: [8, [-1, 3], [12, 12.4]]}
  - {name: legs, box: [[7, 8], [-4, -3], [0, 4.8]], mirror: x}
  - {name: shelf, box: [8, [-4, 1], [4.8, 6]]}
  - {name: cheeks, box: [[7, 8], [-4, 0], [6, 7.2]], mirror: x}
  - {name: keys, color: keys, box: [7, [-4, 0], [6, 6.4]]}
  - {name: black keys, color: black keys, box: [[-6, -5], [-2, 0], [6.4, 6.8]], copies: [[2, 0, 0], [5, 0, 0], [7, 0, 0], [9, 0, 0], [11, 0, 0]]}
  - {name: pedals, color: pedals, box: [[1, 2], [-2, 1], [0, 0.8]], mirror: x}
  - {name: music, if: music, paint: music, box: [2, [0, 1], [8.4, 10.8]]}
