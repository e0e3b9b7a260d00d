name: mosque
also: [masjid]
odd: xy
colors: {walls: [tan, white], dome: [dark turquoise, bright light orange], trim: [white, tan], finial: bright light orange, door: dark blue, courtyard: light bluish grey}
numbers: {minarets: [15.2, 14, 17.6]}
parts:
  - {name: courtyard, color: courtyard, box: [8.5, 5.5, [0, 0.8]]}
  - {name: walls, box: [4.5, 4.5, [0.8, 6.8]]}
  - {name: inside, cut: yes, box: [3.5, 3.5, [0.8, 6.8]]}
  - {name: cornice, color: trim, box: [4.5, 4.5, [6.8, 7.6]]}
  - {name: dome, color: dome, turned: [[3.6, 7.6], [3.6, 10], [2.6, 11.6], [0.5, 13.2], [0, 13.2]]}
  - {name: finial, color: finial, box: [0.5, 0.5, [12.4, 15.2]]}
  - name: minarets
    mirror: x
    parts:
      - {name: shaft, box: [[5.5, 8.5], [-4.5, -1.5], [0.8, 4.4]]}
      - {name: shaft, box: [[6.5, 7.5], [-3.5, -2.5], [4.4, minarets]]}
      - {name: balconies, color: trim, box: [[5.5, 8.5], [-4.5, -1.5], [minarets - 2.4, minarets - 1.6]], copies: [[0, 0, -4.8]]}
      - {name: tip, color: dome, box: [[6.5, 7.5], [-3.5, -2.5], [minarets, minarets + 2.4]]}
  - {name: door, paint: door, prism: [[-1.5, 0.8], [1.5, 0.8], [1.5, 4], [0, 6], [-1.5, 4]], y: [-4.5, -3.5]}
  - {name: windows, paint: door, box: [[2.5, 3.5], [-4.5, -3.5], [2, 4.4]], mirror: x}
  - {name: windows, paint: door, box: [[3.5, 4.5], 0.5, [2, 4.4]], copies: [[0, 2, 0]], mirror: xy}
