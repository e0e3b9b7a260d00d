name: baby
like: person body
colors: {shirt: [bright light blue, bright pink], trousers: white, shoes: shirt, skin: [light nougat, medium nougat, reddish brown], hair: [yellow, black, black]}
numbers: {legs: 3.6, torso: 4.4, head: 1.3}
