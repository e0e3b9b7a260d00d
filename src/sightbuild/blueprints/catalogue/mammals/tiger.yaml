name: tiger
also: [tiger cub, bengal tiger, tigress]
like: mammal body
colors: {coat: [orange, white, bright light orange], stripes: black, belly: white, snout: white, feet: white, nose: dark brown}
numbers: {legs: [3.6, 3.2, 4.8], length: 14, neck: 0.8, snout: 1, tail: [3.6, 2.4, 4.8]}
features: {stripes: on}
parts:
  - {name: tail, color: tail, limb: [[0, 6, back - 1.2, 0.7], [0, 9, back - 1.2, 0.7], [0, 10.5, back + 0.4, 0.7], [0, 10.5, back + tail, 0.7]]}
  - name: stripes
    if: stripes
    parts:
      - {name: body stripes, paint: stripes, only: body, box: [3, [-5, 6], [legs + 1.2, back]], stripes: {axis: y, every: 2, width: 1}}
      - {name: leg stripes, paint: stripes, only: legs, box: [3, 7, [1.6, legs + 0.8]], stripes: {axis: z, every: 1.2, width: 0.4}}
      - {name: tail rings, paint: stripes, only: tail, stripes: {axis: z, every: 1.6, width: 0.8}}
      - {name: face stripes, picture: [..kkkk.., ........, ...kk..., ........, k......k, ........, kk....kk], key: {k: stripes}, at: [0, head_y - 2, head_z + 1], size: [1, 0.4]}
  - {name: paws, color: feet, box: [[1, 3], [-8, -6], [0, 1.2]], copies: [[0, 12, 0]], mirror: x}
  - name: head
    parts:
      - {name: skull, prism: [[-3, -2.4], [3, -2.4], [4, -1.2], [4, 1.2], [3, 2.4], [-3, 2.4], [-4, 1.2], [-4, -1.2]], y: 2}
      - {name: ears, color: ears, box: [[2, 4], [0, 1], [1.6, 3.6]], round: 0.5, mirror: x}
      - {name: cheeks, paint: snout, only: skull, box: [4, [-2, 0], [-2.4, -0.8]]}
