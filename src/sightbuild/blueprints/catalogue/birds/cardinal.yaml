name: cardinal
like: blue jay
colors: {feathers: red, breast: feathers, wings: dark red, beak: orange, feet: dark tan}
