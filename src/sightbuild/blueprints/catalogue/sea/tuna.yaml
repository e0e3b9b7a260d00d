name: tuna
also: [tuna fish]
like: trout
drop: [spots]
colors: {skin: [dark blue, blue], fins: yellow, tail: skin, band: light bluish grey, pupils: white}
numbers: {depth: [4, 3.6, 4.4]}
parts:
  - name: fish
    parts:
      - {name: tail, color: tail, x: 1, prism: [[6, 0.8], [9, 2.4], [12, 5.6], [10.4, 0], [12, -5.2], [9, -2.4], [6, -0.8]]}
      - {name: finlets, color: fins, wedge: [1, [3, 5], [2.4, 4.4]]}
