name: zebra
like: horse
colors: {coat: white, stripes: [black, dark brown], mane: stripes, snout: dark bluish grey, eyes: dark brown}
numbers: {legs: [6, 4.8, 7.2], neck: [3.6, 3.6, 4.8]}
features: {stripes: on, socks: off, saddle: off}
parts:
  - {name: tail, color: tail, prism: [[5, back - 0.4], [7, back - 0.4], [8, back - 1.6], [8, back - 6], [7, back - 6], [7, back - 1.6], [5, back - 1.6]], x: 0.5}
  - name: stripes
    if: stripes
    parts:
      - {name: body stripes, paint: stripes, only: body, box: [3, [-3, 6], [0, 20]], stripes: {axis: y, every: 2, width: 1}}
      - {name: leg stripes, paint: stripes, only: [legs, neck], stripes: {axis: z, every: 1.6, width: 0.8}}
      - {name: face stripes, paint: stripes, only: skull, box: [2, [head_y - 3, head_y - 2], [0, 20]], copies: [[0, 3, 0]]}
