name: traffic light
also: [traffic lights, traffic signal, stoplight]
colors: {housing: [black, dark bluish grey], pole: [dark bluish grey, yellow], base: light bluish grey, stop: red, wait: yellow, go: bright green}
numbers: {pole: [8, 5.6, 9.2]}
parts:
  - {name: base, color: base, box: [3, 3, [0, 0.8]]}
  - {name: pole, color: pole, box: [1, 1, [0.8, pole]]}
  - {name: housing, box: [3, [-1, 2], [pole, pole + 13.2]]}
  - {name: lights, color: [go, wait, stop], cylinder: [2, [-2, 0], [pole + 0.8, pole + 4.4]], axis: y, row: {count: 3, step: [0, 0, 4]}}
