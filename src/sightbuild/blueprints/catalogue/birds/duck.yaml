name: duck
also: [rubber duck, duckling, rubber ducky]
like: bird body
colors: {feathers: [yellow, white, dark tan], head: [feathers, feathers, green], wings: [bright light orange, light bluish grey, reddish brown], tail: feathers}
features: {feet: sometimes}
numbers: {legs: 1.2, length: 12, width: 4, depth: 7, neck: [2, 1.6, 3.2], tail: 3}
parts:
  - name: head
    parts:
      - {name: skull, color: head, ball: [3, 3, 2.8]}
      - {name: beak, color: beak, box: [2, [-5, -2], [-1.2, 0]], round: 0.5}
      - {name: eyes, color: eyes, dot: [1.5, -3, 0.8], from: front, mirror: x}
