name: budgie
also: [budgerigar, parakeet]
like: parrot
colors: {feathers: [lime, medium azure], head: [yellow, white], shoulders: black, wings: [green, blue], tail: dark blue, face: head, beak: orange}
parts:
  - {name: bird, parts: [{name: head, color: head}]}
