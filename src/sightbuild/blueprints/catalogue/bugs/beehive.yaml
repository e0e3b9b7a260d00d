name: beehive
also: [bee hive, hive]
colors: {hive: [bright light orange, tan], bands: [yellow, medium nougat], door: dark brown, board: reddish brown, bees: yellow, stripes: black, wings: white}
parts:
  - {name: board, color: board, box: [7, 7, [0, 0.8]]}
  - {name: hive, color: [hive, bands], cylinder: [6 - i * i / 6.5, 6 - i * i / 6.5, [0.8, 2.8]], row: {count: 6, step: [0, 0, 2]}}
  - {name: door, paint: door, box: [1, [-6, -4], [0.8, 3.6]]}
  - name: bees
    copies: [[-5, 5, 12]]
    parts:
      - {color: bees, box: [[3, 6], [-6, -5], [0.8, 2]]}
      - {name: stripes, paint: stripes, box: [[4, 5], [-6, -5], [0.8, 2]]}
      - {name: wings, color: wings, box: [[4, 5], [-7, -4], [2, 2.4]]}
