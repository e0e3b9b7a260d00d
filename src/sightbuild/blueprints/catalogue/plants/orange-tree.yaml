name: orange tree
like: apple tree
colors: {apples: orange, leaves: [green, dark green], highlights: [green, green]}
