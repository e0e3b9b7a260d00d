name: treasure map
near: [map]
colors: {paper: tan, sea: medium azure, land: green, cross: red, path: reddish brown}
parts:
  - {name: paper, box: [9, 7, [0, 0.8]]}
  - {name: rolls, box: [[9, 11], 7, [0, 2]], mirror: x}
  - {name: drawing, picture: [ssssssssssssss, ssggggggssssss, sggpgpgggggggs, sgggggggpgrgrs, sgpggggggggrgs, sgggssssggrgrs, ssgssssssggggs, ssssssssssssss], key: {s: sea, g: land, r: cross, p: path}, at: [0, 0, 0.8], from: top}
