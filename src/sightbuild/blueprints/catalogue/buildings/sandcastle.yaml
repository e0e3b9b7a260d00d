name: sandcastle
also: [sand castle]
colors: {sand: tan, beach: dark tan, sea: medium azure, flag: [red, blue], bucket: [blue, red], door: reddish brown}
features: {flag: on, bucket: usually}
parts:
  - {name: beach, box: [9, [-9, 7], [0, 0.8]]}
  - {name: sea, paint: sea, prism: [[-9, -9], [4, -9], [-2, -7], [-9, -7]], z: [0, 0.8]}
  - {name: walls, box: [5, 4, [0.8, 3.2]]}
  - {name: towers, box: [[3, 6], [2, 5], [0.8, 5.6]], mirror: xy}
  - {name: battlements, box: [[3, 4], [2, 3], [5.6, 6.4]], copies: [[2, 0, 0], [0, 2, 0], [2, 2, 0]], mirror: xy}
  - {name: keep, box: [2, 2, [3.2, 8]]}
  - {name: peak, box: [2, 2, [8, 10.4]], taper: 0.3}
  - {name: door, paint: beach, box: [1, [-4, -3], [0.8, 2.8]]}
  - {name: window, paint: beach, box: [1, 2, [5.6, 6.8]]}
  - {name: flagpole, if: flag, color: door, box: [[0, 1], [0, 1], [9.2, 12]]}
  - {name: flag, if: flag, color: flag, box: [[0, 3], [0, 1], [12, 13.6]]}
  - {name: bucket, if: bucket, color: bucket, box: [[6, 9], [-9, -6], [0.8, 3.2]]}
  - {name: bucket hollow, if: bucket, cut: yes, box: [[7, 8], [-8, -7], [2, 3.2]]}
