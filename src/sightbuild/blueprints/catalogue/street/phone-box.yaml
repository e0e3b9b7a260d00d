name: phone box
also: [telephone box, phone booth, telephone booth]
odd: xy
colors: {frame: [red, blue], windows: bright light blue, sign: white, pavement: light bluish grey, crown: bright light orange}
parts:
  - {name: pavement, color: pavement, box: [4.5, 4.5, [0, 0.8]]}
  - {name: frame, box: [3.5, 3.5, [0.8, 15.2]]}
  - {name: inside, cut: yes, box: [2.5, 2.5, [0.8, 14]]}
  - {name: windows, paint: windows, box: [[0.5, 2.5], [-3.5, -2.5], [3.2, 5.6]], row: {count: 3, step: [0, 0, 2.8]}, mirror: x, ring: {count: 4}}
  - {name: sign, paint: sign, box: [2.5, [-3.5, -2.5], [12.8, 14]], ring: {count: 4}}
  - {name: roof, box: [3.5, 3.5, [15.2, 16.4]], taper: 0.45}
  - {name: crown, color: crown, dot: [0, -3.5, 14.8], from: front}
