name: dodo
like: bird body
colors: {feathers: [light bluish grey, dark tan], wings: [dark bluish grey, reddish brown], tail: white, beak: bright light yellow, tip: dark orange, feet: yellow}
numbers: {width: 4, depth: [8, 7.2, 8.8], neck: 2.4}
parts:
  - {name: tail, color: tail, ball: [2, [3, 7], [back - 3.6, back + 0.8]]}
  - name: head
    parts:
      - {name: beak, color: beak, box: [1, [-5, -1], [-1.6, 0.4]]}
      - {name: hook, color: tip, prism: [[-4, 0.8], [-6, 0.8], [-7, -0.4], [-7, -2.4], [-6, -2.4], [-6, -1.6], [-4, -1.6]], x: 1}
