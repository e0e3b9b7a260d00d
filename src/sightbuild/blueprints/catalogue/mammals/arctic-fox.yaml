name: arctic fox
also: [snow fox]
like: wolf
colors: {coat: white, belly: white, legs: white, tail tip: light bluish grey, eyes: black, ears: light bluish grey}
numbers: {legs: [2.8, 2.4, 3.6]}
