name: emu
like: ostrich
colors: {feathers: [dark brown, dark tan], plumes: reddish brown, neck: medium blue, legs: dark bluish grey, beak: black}
numbers: {legs: [7.2, 6, 8.4], neck: [6.4, 5.6, 7.6]}
