name: candle
colors: {wax: [white, red, bright light yellow], holder: [bright light orange, light bluish grey], flame: orange, glow: yellow, wick: black}
numbers: {wax: [10.8, 8.4, 13.2], top: 1.2 + wax}
features: {flame: on}
places: {grip: [0, 0, 2]}
parts:
  - {name: holder, color: holder, cylinder: [5, 5, [0, 1.2]]}
  - {name: cup, color: holder, cylinder: [3, 3, [1.2, 2.4]]}
  - {name: handle, color: holder, prism: [[4, 0.8], [7, 0.8], [7, 4.4], [3, 4.4], [3, 3.6], [6, 3.6], [6, 1.6], [4, 1.6]], y: 1}
  - {name: wax, cylinder: [2, 2, [2.4, top]]}
  - {name: wick, color: wick, box: [1, 1, [top, top + 0.4]]}
  - {name: flame, if: flame, color: flame, prism: [[-1, top + 0.4], [1, top + 0.4], [2, top + 1.6], [2, top + 2.8], [0, top + 6.4], [-2, top + 2.8], [-2, top + 1.6]], y: 1}
  - {name: glow, if: flame, paint: glow, box: [1, 1, [top + 0.4, top + 2.8]]}
