name: nurse
near: [vet]
like: doctor
colors: {shirt: medium azure, trousers: medium azure, cross: red}
features: {long hair: usually}
drop: [collar]
parts:
  - name: head
    parts:
      - {name: cap, color: white, box: [2, [-2, 1], [6, 8.4]]}
      - {name: cap cross, color: cross, dot: [0, -2, 7.2], from: front, size: [2, 0.8]}
