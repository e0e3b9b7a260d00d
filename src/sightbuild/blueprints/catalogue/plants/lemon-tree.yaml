name: lemon tree
like: apple tree
colors: {apples: yellow, leaves: [green, dark green], highlights: [green, green]}
