name: Greek temple
also: [Parthenon, roman temple, temple]
colors: {marble: [white, tan], steps: [light bluish grey, dark tan], roof: [dark orange, dark red], frieze: [tan, blue]}
numbers: {height: [7.2, 6, 8.4], columns: 6, top: 1.6 + height}
parts:
  - {name: steps, color: steps, box: [10, 7, [0, 0.8]]}
  - {name: floor, box: [9, 6, [0.8, 1.6]]}
  - {name: columns, box: [[-8, -7], [4, 5], [1.6, top]], row: {count: columns, to: [15, 0, 0]}, mirror: y}
  - {name: side columns, box: [[7, 8], [1, 2], [1.6, top]], mirror: xy}
  - {name: beams, box: [8, 5, [top, top + 1.2]]}
  - {name: roof, color: roof, roof: [9, 5, [top + 1.2, top + 4.8]]}
  - {name: pediment, paint: marble, box: [9, [4, 5], [top + 1.2, top + 4.8]], mirror: y}
  - {name: frieze, paint: frieze, roof: [5, [4, 5], [top + 1.6, top + 3.6]], mirror: y}
