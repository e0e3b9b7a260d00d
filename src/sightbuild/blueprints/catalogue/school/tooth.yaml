name: tooth
also: [molar]
colors: {enamel: white, eyes: black, cheeks: bright pink}
features: {face: usually}
parts:
  - {name: enamel, prism: [[0, 4.8], [1, 3.6], [2, 0], [4, 0], [5, 6], [6, 8.4], [6, 12], [5, 13.2], [2, 13.2], [0, 12]], y: 2, mirror: x}
  - {name: face, if: face, picture: [.k....k., .k....k., ........, p.k..k.p, ...kk...], key: {k: eyes, p: cheeks}, at: [0, -2, 8.8]}
