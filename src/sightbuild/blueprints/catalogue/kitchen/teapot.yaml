name: teapot
also: [tea pot]
colors: {pot: [white, red, medium azure], band: [blue, white, white], lid: band, knob: yellow}
parts:
  - {name: pot, ball: [5, 5, [-0.8, 8.8]]}
  - {name: band, paint: band, box: [5, 5, [3.6, 4.8]]}
  - {name: lid, color: lid, turned: [[3, 8], [3, 8.8], [1, 9.6]]}
  - {name: knob, color: knob, box: [1, 1, [9.6, 10.8]]}
  - {name: spout, prism: [[-4, 2.4], [-6, 2.4], [-8, 4.8], [-8, 7.2], [-10, 8.4], [-7, 8.4], [-6, 4.8], [-4, 4.8]], y: 1}
  - {name: handle, prism: [[4, 2], [7, 2], [8, 3.2], [8, 6.8], [7, 8], [3, 8], [3, 6.8], [7, 6.8], [7, 3.2], [4, 3.2]], y: 1}
