name: envelope
colors: {paper: [white, bright pink], flap: light bluish grey, seal: red}
parts:
  - {name: stand, color: reddish brown, box: [6, 2, [0, 0.8]]}
  - {name: paper, box: [8, 1, [0.8, 10.4]]}
  - {name: flap, paint: flap, prism: [[-8, 10.4], [0, 4.4], [8, 10.4]], y: [-1, 0]}
  - {name: seal, color: seal, dot: [0, -1, 5.2], from: front, size: [2, 1.6]}
