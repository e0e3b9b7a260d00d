name: Canadian flag
also: [Canada flag, flag of Canada]
like: national flag
colors: {leaf: red}
parts:
  - {name: bands, paint: leaf, only: flag, box: [[0, 3], 1, [8.4, 18]], copies: [[12, 0, 0]]}
  - {name: leaf, picture: [...r..., ..rrr.., r.rrr.r, rrrrrrr, rrrrrrr, .rrrrr., ..rrr.., ...r..., ...r...], key: {r: leaf}, at: [7.5, -1, 13.2]}
