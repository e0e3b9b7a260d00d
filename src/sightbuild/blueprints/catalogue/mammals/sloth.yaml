name: sloth
also: [three-toed sloth]
colors: {fur: [dark tan, medium nougat, light bluish grey], face: white, patches: dark brown, eyes: black, claws: white, branch: [reddish brown, dark brown, reddish brown], leaves: green}
numbers: {top: [13.2, 12, 14.4]}
places: {head: [-4, -3, 10, 6]}
parts:
  - {name: ground, color: leaves, box: [9, [-4, 3], [0, 0.8]]}
  - {name: trunks, color: branch, box: [[7, 9], [0, 2], [0.8, top + 1.2]], mirror: x}
  - {name: body, box: [[-4, 6], [-2, 2], [2.8, 7.6]], round: 1.8}
  - {name: arms, box: [[0, 2], [-1, 1], [6, top + 1.6]]}
  - {name: legs, box: [[4, 6], [-1, 1], [5, top + 1.6]]}
  - {name: branch, color: branch, box: [9, [0, 2], [top, top + 1.2]]}
  - {name: leaves, color: leaves, box: [[-10, -4], [-1, 3], [top + 1.2, top + 2.8]], round: 0.9}
  - {name: claws, color: claws, box: [[0, 2], [-1, 2], [top + 1.2, top + 2]], copies: [[4, 0, 0]]}
  - name: head
    at: [-4, -2, 6.8]
    parts:
      - {name: skull, prism: [[-3, -3.2], [3, -3.2], [4, -2], [4, 2], [3, 3.2], [-3, 3.2], [-4, 2], [-4, -2]], y: [-2, 1]}
      - {name: face, picture: [..ffff.., .ffffff., .ffffff., .ffffff., .peffep., ppeffepp, ppffffpp, .ffeeff., .ffffff., .fpffpf., ..fppf.., ..ffff..], key: {f: face, p: patches, e: eyes}, at: [0, -2, 0], size: [1, 0.4]}
