name: trumpet
also: [cornet]
near: [bugle]
colors: {brass: [bright light orange, yellow, light bluish grey], valves: light bluish grey, buttons: white, inside: dark orange, stand: black}
numbers: {valves: 3}
places: {grip: [0, 3, 4]}
parts:
  - {name: stand, color: stand, box: [3, [-5, 8], [0, 0.8]]}
  - {name: post, color: stand, box: [1, [0, 3], [0.8, 2.4]]}
  - {name: pipe, box: [1, [-6, 11], [6, 7.2]]}
  - {name: loop, prism: [[-4, 6], [-4, 3.6], [-3, 2.4], [7, 2.4], [8, 3.6], [8, 6], [7, 6], [7, 3.6], [-3, 3.6], [-3, 6]], x: 1}
  - {name: bell, turned: [[4, -12], [3.6, -11], [2, -9], [1, -5]], axis: y, at: [0, 0, 6.6]}
  - {name: inside, paint: inside, cylinder: [2.4, [-12, -11], [4.2, 9]], axis: y}
  - {name: valves, color: valves, box: [1, [0, 1], [3.6, 8.8]], row: {count: valves, step: [0, 2, 0]}}
  - {name: buttons, color: buttons, box: [1, [0, 1], [8.8, 9.6]], row: {count: valves, step: [0, 2, 0]}}
  - {name: mouthpiece, color: valves, box: [1, [10, 12], [5.6, 7.6]]}
