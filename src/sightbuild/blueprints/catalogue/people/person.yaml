name: person
also: [man, boy, human, child, kid, dad, figure, figurine]
near: [statue]
like: person body
colors:
  shirt: [red, green, yellow, white]
  trousers: [blue, dark tan, black, dark blue]
  skin: [tan, medium nougat, reddish brown]
  hair: [reddish brown, black, black]
numbers: {legs: [6, 4.8, 7.2]}
features: {long hair: sometimes}
