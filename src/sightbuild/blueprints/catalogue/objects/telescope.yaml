name: telescope
near: [spyglass]
colors: {tube: [white, bright light orange, blue], rings: [black, reddish brown, black], lens: medium azure, tripod: dark bluish grey}
places: {grip: [0, 0, 9]}
parts:
  - {name: tripod, color: tripod, limb: [[0, 0, 9, 0.8], [0, 5, 0, 0.8]], ring: {count: 3}}
  - {name: mount, color: tripod, box: [1, 1, [7.2, 11.2]]}
  - name: barrel
    parts:
      - {name: tube, prism: [[-8, 13.2], [5, 8.4], [5, 11.2], [-8, 17.2]], x: 2}
      - {name: rings, paint: rings, only: tube, box: [2, [-8, -6], [8, 18]], copies: [[0, 8, 0]]}
      - {name: eyepiece, color: rings, prism: [[4, 9.2], [9, 7.6], [9, 9.2], [4, 10.8]], x: 1}
  - {name: lens, color: lens, dot: [0, -8, 15.2], from: front, size: [2, 2.4]}
