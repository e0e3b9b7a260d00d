name: sunglasses
also: [shades]
like: glasses
colors: {frame: [yellow, dark pink, white], lenses: black}
