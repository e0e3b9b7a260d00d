name: pagoda
also: [japanese temple, chinese temple]
odd: xy
colors: {walls: [red, white], roofs: [dark bluish grey, dark green], spire: bright light orange, windows: [white, red], steps: light bluish grey}
numbers: {floors: [3, 3, 4]}
parts:
  - {name: steps, color: steps, box: [5.5, 5.5, [0, 0.8]]}
  - name: floors
    row: {count: floors, step: [0, 0, 5.2]}
    parts:
      - {name: walls, box: [3.5 - whole((i + 1) / 2), 3.5 - whole((i + 1) / 2), [0.8, 4.4]]}
      - {name: windows, paint: windows, box: [0.5, 3.5, [0.8, 3.2]]}
      - {name: eaves, color: roofs, box: [6.5 - i, 6.5 - i, [4.4, 4.8]]}
      - {name: roofs, color: roofs, box: [5.5 - i, 5.5 - i, [4.8, 6]], taper: (3.5 - i) / (5.5 - i)}
      - {name: tips, color: spire, box: [[5.5 - i, 6.5 - i], [5.5 - i, 6.5 - i], [4.8, 5.6]], mirror: xy}
  - {name: spire, color: spire, box: [0.5, 0.5, [0.8 + floors * 5.2, 5.6 + floors * 5.2]]}
