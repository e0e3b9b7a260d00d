name: manta ray
also: [manta]
like: stingray
colors: {skin: [black, dark blue]}
features: {spots: off}
numbers: {wings: 12}
parts:
  - {name: horns, box: [[2, 3], [-9, -4], [3.6, 4.8]], mirror: x}
  - {name: shoulders, paint: belly, prism: [[3, -3], [7, -1], [3, 1]], z: [4, 6], mirror: x}
