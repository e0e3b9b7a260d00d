name: pug
also: [pug dog]
like: dog
colors: {coat: [tan, dark tan], ears: black, belly: coat, feet: coat, snout: dark brown, wrinkles: [dark tan, dark brown], spots: dark brown}
numbers: {legs: [2.4, 2, 3.2], length: 8, neck: 2.8, snout: 1}
features: {spots: off}
drop: [blaze]
parts:
  - {name: tail, color: tail, box: [1, [2, 5], [back - 0.8, back + 2]], round: 1}
  - name: head
    parts:
      - {name: skull, box: [4, 2, [-2.4, 3.2]], round: 1.2}
      - {name: ears, color: ears, prism: [[2, 3.6], [4, 3.6], [5, 2.4], [5, 0.8], [4, 0.8], [2, 2.8]], y: [-2, 0], mirror: x}
      - {name: wrinkles, color: wrinkles, dot: [0, -2, 2.2], from: front, size: [2, 0.4]}
      - {name: eyes, picture: [sw..ws, se..es, se..es], key: {s: snout, e: eyes, w: white}, at: [0, -2, 1], size: [1, 0.4]}
