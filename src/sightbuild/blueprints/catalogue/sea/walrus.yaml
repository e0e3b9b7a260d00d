name: walrus
like: seal
colors: {skin: [medium nougat, reddish brown], flippers: [reddish brown, dark brown], snout: tan, tusks: white}
features: {ball: off}
parts:
  - {name: body, limb: [[0, -3, 6, 3], [0, -2, 2.8, 4.4], [0, 3, 2, 3.6], [0, 8, 0.8, 1.4]]}
  - {name: head, box: [3, [-7, -1], [6, 11.2]], round: 1.4}
  - {name: snout, color: snout, box: [3, [-9, -6], [6.4, 8.8]], round: 0.7}
  - {name: tusks, color: tusks, box: [[1, 2], [-9, -8], [2, 6.8]], mirror: x}
