name: picture frame
also: [photo frame]
near: [painting]
colors: {frame: [bright light orange, reddish brown, white], sky: bright light blue, hill: green, sun: yellow}
parts:
  - {name: foot, box: [5, [-2, 4], [0, 0.8]]}
  - {name: frame, box: [8, 1, [0.8, 12.8]]}
  - {name: recess, cut: yes, box: [7, [-1, 0], [2, 11.6]]}
  - {name: sky, paint: sky, box: [7, 1, [2, 11.6]]}
  - {name: hill, paint: hill, prism: [[-7, 2], [7, 2], [7, 4.4], [-2, 6.8], [-7, 4.4]], y: 1}
  - {name: sun, paint: sun, box: [[3, 5], 1, [8, 10.4]]}
