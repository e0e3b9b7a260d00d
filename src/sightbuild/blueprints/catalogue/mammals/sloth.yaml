name: sloth
also: [three-toed sloth]
colors: {fur: [dark tan, medium nougat, light bluish grey], face: [tan, tan, white], patches: dark brown, eyes: black, claws: white, branch: reddish brown, leaves: green}
numbers: {top: [13.2, 12, 14.4]}
places: {head: [-4, -2, 9.2, 5]}
parts:
  - {name: ground, color: leaves, box: [10, [-3, 3], [0, 0.8]]}
  - {name: trunks, color: branch, box: [[8, 10], [0, 2], [0.8, top + 1.2]], mirror: x}
  - {name: branch, color: branch, box: [10, [0, 2], [top, top + 1.2]]}
  - {name: leaves, color: leaves, box: [[6, 11], [-1, 3], [top + 1.2, top + 2.8]], round: 0.9, mirror: x}
  - {name: body, box: [[-4, 6], [-1, 3], [3.2, 7.6]], round: 1.8}
  - {name: arms, box: [[-1, 1], [-1, 1], [6, top + 1.6]]}
  - {name: legs, box: [[3, 5], [-1, 1], [6, top + 1.6]]}
  - {name: claws, color: claws, box: [[-1, 1], [0, 2], [top + 1.2, top + 2]], copies: [[4, 0, 0]]}
  - name: head
    at: [-4, -1, 6.8]
    parts:
      - {name: skull, box: [3, [-2, 2], 2.8], round: 1}
      - {name: face, picture: [.ffff., ffffff, peffep, peffep, pfeefp, ffffff, fpffpf, .fppf.], key: {f: face, p: patches, e: eyes}, at: [0, -2, 0], size: [1, 0.4]}
