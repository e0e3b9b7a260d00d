name: goldfish
also: [fish, gold fish]
like: fish body
colors: {skin: [orange, red, yellow], belly: [bright light orange, white, white], fins: [bright light orange, white, blue]}
numbers: {depth: [8, 6, 10], tail: [4, 3, 5]}
