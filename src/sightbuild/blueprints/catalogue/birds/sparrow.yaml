name: sparrow
near: [wren, finch]
like: bird
colors: {feathers: [medium nougat, dark tan], head: reddish brown, breast: tan, wings: dark brown, beak: dark tan, feet: dark tan}
