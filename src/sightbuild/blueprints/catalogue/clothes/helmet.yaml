name: helmet
also: [hard hat]
colors: {shell: [yellow, red, white], ridge: [orange, white, blue], lamp: white}
places: {grip: [0, 0, 0.4, 9]}
parts:
  - {name: brim, cylinder: [6, [-8, 6], [0, 0.8]]}
  - {name: shell, ball: [5, 5, [-4, 6]]}
  - {name: ridge, color: ridge, ball: [1.2, 5.6, [-4, 6.8]]}
  - {name: lamp, color: lamp, box: [1, [-6, -4], [2, 4]]}
