name: salmon
also: [sockeye]
like: trout
colors: {skin: [red, light bluish grey], head: [olive green, dark bluish grey], fins: head, band: skin}
parts:
  - name: fish
    parts:
      - {name: hump, ball: [2, [-5, 3], [0, depth + 1.2]]}
      - {name: head, paint: head, box: [3, [-8, -4], [-0.8, 5]]}
