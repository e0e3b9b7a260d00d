name: drone
also: [quadcopter]
colors: {body: [white, black, red], arms: [dark bluish grey, red, black], rotors: [red, light bluish grey, white], camera: black, lens: medium azure}
numbers: {arms: [6, 5, 7]}
parts:
  - {name: body, box: [2, 3, [2.4, 4.8]]}
  - {name: cover, box: [2, 3, [4.8, 5.6]], taper: 0.5}
  - {name: frame, color: arms, box: [arms + 1, [2, 4], [2.4, 3.6]], mirror: y}
  - {name: arms, color: arms, box: [[arms - 1, arms + 1], arms + 1, [2.4, 3.6]], mirror: x}
  - {name: legs, color: arms, box: [[2, 3], [2, 3], [0, 2.4]], mirror: xy}
  - {name: motors, box: [1, 1, [3.6, 5.6]], at: [arms, arms, 0], mirror: xy}
  - {name: rotors, color: rotors, box: [4, 1, [5.6, 6]], at: [arms, arms, 0], mirror: xy}
  - {name: camera, color: camera, box: [1, [-5, -3], [0.8, 2.4]]}
  - {name: lens, color: lens, dot: [0, -5, 1.6], from: front, size: [2, 0.8]}
