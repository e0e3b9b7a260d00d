name: terrier
also: [scottie, scottie dog, scottish terrier]
like: dog
colors: {coat: [dark bluish grey, white, medium nougat], ears: coat, belly: coat, feet: beard, snout: coat, beard: [white, tan, tan], eyes: black, spots: dark tan}
numbers: {legs: 2, depth: 4.8, snout: 4}
features: {spots: off}
drop: [blaze, tongue]
parts:
  - {name: tail, color: tail, prism: [[3, back - 1.6], [5, back - 1.6], [5, back + tail], [4, back + tail], [3, back]], x: 1}
  - name: head
    parts:
      - {name: snout, color: snout, box: [2, [-6, -1], [-1.2, 0]]}
      - {name: ears, color: ears, prism: [[1, 1.6], [3, 1.6], [3, 5.2], [2, 5.2], [1, 2.8]], y: [0, 2], mirror: x}
      - {name: beard, color: beard, prism: [[-2, -1.2], [-6, -1.2], [-6, -4], [-4, -4], [-2, -2.4]], x: 2}
      - {name: eyebrows, color: beard, box: [[1, 3], [-3, -1], [1.6, 2]], mirror: x}
