name: beluga
also: [beluga whale]
like: whale
colors: {skin: white, belly: light bluish grey, eyes: light bluish grey}
features: {spout: off}
parts:
  - {name: snout, box: [2, [-12, -8], [0, 2.8]], round: 0.8}
