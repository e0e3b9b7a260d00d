name: bigfoot
also: [sasquatch]
like: yeti
colors: {fur: [reddish brown, dark brown], skin: [medium nougat, dark tan], mouth: dark red}
numbers: {shoulders: [15.6, 14.4, 16.8]}
features: {horns: off}
parts:
  - {name: body, box: [4, 3, [6, shoulders]], round: 1.6}
  - {name: legs, box: [[1, 4], 2, [0, 7.6]], mirror: x}
  - {name: feet, color: skin, box: [[1, 6], [-7, 2], [0, 1.2]], mirror: x}
  - {name: toes, picture: [.m.m....m.m.], key: {m: fur}, at: [0, -7, 0.6], size: [1, 1.2]}
