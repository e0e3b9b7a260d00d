name: English flag
also: [England flag, flag of England]
like: national flag
colors: {cross: red}
parts:
  - {name: cross, paint: cross, only: flag, box: [[6, 9], 1, [8.4, 18]]}
  - {name: cross, paint: cross, only: flag, box: [[0, 15], 1, [12, 14.4]]}
