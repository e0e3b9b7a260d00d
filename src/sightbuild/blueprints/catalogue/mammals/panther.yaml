name: panther
also: [black panther]
like: leopard
colors: {coat: black, belly: dark bluish grey, snout: dark bluish grey, spots: dark bluish grey, eyes: [yellow, lime], nose: light bluish grey, stripes: dark bluish grey}
numbers: {legs: [2.8, 2.4, 4], neck: -1.2, reach: 2}
features: {spots: off}
