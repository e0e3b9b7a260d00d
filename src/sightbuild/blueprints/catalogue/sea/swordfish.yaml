name: swordfish
also: [sword fish]
like: tuna
colors: {skin: [blue, dark blue], fins: dark azure, sword: light bluish grey}
parts:
  - name: fish
    parts:
      - {name: fin, color: fins, prism: [[-4, 0], [-4, depth], [-1, depth + 4], [0, depth + 4], [1, depth + 0.8], [4, 0]], x: 1}
      - {name: sword, color: sword, box: [1, [-14, -6], [0.4, 1.2]]}
