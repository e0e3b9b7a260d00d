name: hovercraft
colors: {hull: [red, yellow, white], skirt: black, cabin: [white, white, blue], windows: bright light blue, fan: light bluish grey}
parts:
  - {name: skirt, color: skirt, box: [6, 9, [-1, 2.4]], round: 1.6}
  - {name: hull, box: [5, 8, [2.4, 3.6]]}
  - {name: cabin, color: cabin, prism: [[-6, 3.6], [2, 3.6], [2, 7.2], [-4, 7.2], [-6, 4.8]], x: 3}
  - {name: windows, paint: windows, box: [3, [-6, 1], [5.2, 6.8]]}
  - {name: duct, cylinder: [4, [5, 7], [2.8, 10.8]], axis: y, hole: 0.65}
  - {name: fan, color: fan, box: [1, [5, 6], [3.6, 10]]}
  - {name: blades, color: fan, box: [3, [5, 6], [6.4, 7.2]]}
