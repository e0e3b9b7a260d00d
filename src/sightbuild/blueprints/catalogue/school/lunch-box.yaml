name: lunch box
colors: {box: [blue, red, dark pink], lid: yellow, handle: white}
parts:
  - {name: box, box: [7, 3, [0, 9.6]], round: 0.8}
  - {name: lid, paint: lid, box: [6, [-3, -2], [1.2, 8.4]]}
  - {name: apple, picture: [..g., rrrr, rrrr, .rr.], key: {r: red, g: green}, at: [0, -3, 4.8], size: [1, 1.2]}
  - {name: posts, color: handle, box: [[2, 3], 1, [9.6, 11.2]], mirror: x}
  - {name: handle, color: handle, box: [3, 1, [11.2, 12]]}
