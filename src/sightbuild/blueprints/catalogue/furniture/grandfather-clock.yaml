name: grandfather clock
also: [longcase clock, pendulum clock]
colors: {wood: [reddish brown, dark red, medium nougat], face: white, hands: black, door: dark brown, pendulum: bright light orange}
numbers: {trunk: [14, 12.8, 15.2]}
odd: x
parts:
  - {name: base, box: [3.5, 2, [0, 3.6]]}
  - {name: case, box: [2.5, 2, [3.6, trunk]]}
  - {name: door, paint: door, box: [1.5, [-2, -1], [4.4, trunk - 0.8]]}
  - {name: pendulum, paint: pendulum, box: [0.5, [-2, -1], [6, trunk - 0.8]]}
  - {name: bob, paint: pendulum, box: [1.5, [-2, -1], [5.6, 7.6]]}
  - {name: hood, box: [3.5, 2, [trunk, trunk + 6.4]]}
  - {name: face, picture: [.www., wwkww, wwkww, wwkkw, wwwww, .www.], key: {w: face, k: hands}, at: [0, -2, trunk + 3.2]}
  - {name: roof, roof: [3.5, 2, [trunk + 6.4, trunk + 8.8]]}
  - {name: finial, color: pendulum, box: [0.5, 1, [trunk + 8, trunk + 9.6]]}
