name: alligator
also: [gator]
like: crocodile
colors: {skin: [dark green, dark bluish grey], spikes: [olive green, black], belly: tan}
parts:
  - {name: snout, box: [3, [-7 - snout, -5], [2.4, 3.6]], round: 0.5}
