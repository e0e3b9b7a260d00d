name: mammal body
about: A body on four legs that can also have wings, a horn, a saddle, spots or stripes.
like: four legs
colors: {wings: white, horn: bright light orange, saddle: red, spots: dark brown, stripes: dark brown}
features: {wings: off, horn: off, saddle: off, spots: off, stripes: off}
parts:
  - {name: neck, box: [2, [head_y, 3 - length / 2], [back - 3.2, head_z]]}
  - {name: spots, if: spots, paint: spots, only: [body, neck], spots: {every: 4, size: 2.2}}
  - {name: stripes, if: stripes, paint: stripes, only: body, stripes: {axis: y, every: 3, width: 1}}
  - {name: saddle, if: saddle, color: saddle, box: [width, [-1, 3], [back - 2.4, back + 0.4]]}
  - {name: wings, if: wings, color: wings, prism: [[-2, back - 2], [1, back - 2], [4, back + 1.6], [6, back + 6], [1, back + 4.8], [-2, back + 1.2]], x: [width - 1, width], mirror: x}
  - name: head
    parts:
      - {name: horn, if: horn, color: horn, box: [1, [-2, 0], [1.2, 6.4]], taper: [1, 0.3]}
