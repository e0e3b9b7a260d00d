name: violin
also: [fiddle]
like: guitar
colors: {body: [dark orange, reddish brown], sides: dark brown, neck: black}
drop: [frets]
parts:
  - {name: neck, color: neck, box: [1, 1, [8, 17.6]]}
  - {name: head, color: sides, box: [1, [-2, 1], [17.6, 20]]}
  - {name: hole, color: hole, dot: [2.5, -1, 5.6], from: front, size: [1, 2.4], mirror: x}
  - {name: bridge, color: frets, dot: [0, -1, 5.2], from: front, size: [2, 0.8]}
  - {name: bow, color: tan, parts: [{box: [[7, 8], [0, 1], [0.8, 18]]}, {box: [[2, 8], 1, [0, 0.8]], color: stand}]}
