name: fireplace
also: [hearth, mantelpiece]
colors: {bricks: [dark red, light bluish grey], mantel: [white, reddish brown], hearth: dark bluish grey, soot: black, fire: orange, flames: yellow, logs: reddish brown, candles: white}
features: {candles: usually, chimney: on}
places: {top: [0, -2, 10, 3]}
parts:
  - {name: hearth, color: hearth, box: [8, [-5, 3], [0, 0.8]]}
  - {name: bricks, box: [7, [-2, 3], [0.8, 9.2]]}
  - {name: soot, paint: soot, box: [4, [1, 2], [0.8, 8]]}
  - {name: opening, cut: yes, prism: [[-4, 0.8], [4, 0.8], [4, 6.8], [3, 8], [-3, 8], [-4, 6.8]], y: [-2, 1]}
  - {name: mantel, color: mantel, box: [8, [-3, 3], [9.2, 10]]}
  - {name: chimney, if: chimney, box: [4, [0, 3], [10, 14.8]]}
  - {name: logs, color: logs, box: [3, [-3, 1], [0.8, 2]]}
  - {name: fire, color: fire, prism: [[-3, 2], [3, 2], [3, 4.8], [1.5, 3.6], [0, 7], [-1.5, 3.6], [-3, 5.2]], y: [-2, 0]}
  - {name: flames, color: flames, roof: [2, [-3, -1], [2, 4.4]]}
  - {name: candles, if: candles, color: candles, box: [[5, 6], [-1, 0], [10, 12.4]], mirror: x}
  - {name: candle flames, if: candles, color: flames, box: [[5, 6], [-1, 0], [12.4, 13.2]], mirror: x}
