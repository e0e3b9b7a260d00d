name: blackbird
like: bird
colors: {feathers: black, breast: feathers, wings: feathers, beak: orange, feet: dark brown, eyes: yellow}
