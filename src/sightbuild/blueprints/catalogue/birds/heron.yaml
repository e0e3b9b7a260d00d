name: heron
near: [egret]
like: stork
colors: {feathers: light bluish grey, wings: dark bluish grey, legs: dark tan, beak: yellow, water: medium azure}
