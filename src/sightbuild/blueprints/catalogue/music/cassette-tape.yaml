name: cassette tape
also: [cassette]
colors: {shell: black, label: white, stripe: orange}
parts:
  - {name: shell, color: shell, box: [10, 1, [0, 12.8]]}
  - {name: label, paint: label, box: [9, [-1, 0], [4, 12]]}
  - {name: stripe, paint: stripe, box: [9, [-1, 0], [4, 5.6]]}
  - {name: line, paint: red, box: [8, [-1, 0], [10.8, 11.2]]}
  - {name: window, paint: shell, box: [7, [-1, 0], [6, 9.6]]}
  - {name: tape, paint: reddish brown, box: [2, [-1, 0], [6.8, 8.8]]}
  - {name: reels, paint: label, cylinder: [[3, 7], [-1, 0], [6.2, 9.4]], axis: y, at: [-1, 0, 0], mirror: x}
  - {name: holes, cut: yes, box: [[3, 5], 2, [7.2, 8.4]], mirror: x}
  - {name: foot, color: dark bluish grey, prism: [[-7, 0], [7, 0], [5, 2.8], [-5, 2.8]], y: [-2, 2]}
  - {name: pins, color: white, dot: [3.5, -2, 1.2], from: front, mirror: x}
