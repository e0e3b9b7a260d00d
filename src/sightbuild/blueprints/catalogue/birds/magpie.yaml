name: magpie
like: bird
colors: {feathers: black, breast: white, wings: dark blue, tail: dark green, beak: dark bluish grey, feet: dark bluish grey, eyes: white}
numbers: {tail: [8, 7, 9]}
