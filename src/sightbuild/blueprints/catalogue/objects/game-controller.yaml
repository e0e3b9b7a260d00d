name: game controller
also: [gamepad, controller, joypad]
colors: {body: [light bluish grey, black, white], pad: [black, light bluish grey, black], sticks: dark bluish grey, red button: red, green button: green, blue button: blue, yellow button: yellow}
parts:
  - {name: body, prism: [[-7, 4], [7, 4], [9, 2], [10, -6], [9, -7], [6, -7], [4, -4], [-4, -4], [-6, -7], [-9, -7], [-10, -6], [-9, 2]], z: [0, 2.4]}
  - {name: triggers, color: sticks, box: [[4, 7], [3, 5], [0.4, 2]], mirror: x}
  - {name: pad, color: pad, parts: [{box: [[-7, -4], [0, 1], [2.4, 3.2]]}, {box: [[-6, -5], [-1, 2], [2.4, 3.2]]}]}
  - {name: buttons, color: [red button, green button, blue button, yellow button], box: [0.5, 0.5, [2.4, 3.2]], at: [6.5, 0.5, 0], copies: [[-1, -1, 0], [-2, 0, 0], [-1, 1, 0]]}
  - {name: sticks, color: sticks, box: [[1, 3], [-3, -1], [2.4, 4]], mirror: x}
  - {name: start, paint: pad, box: [1, [1, 2], [2, 2.4]]}
