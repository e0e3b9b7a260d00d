name: French flag
also: [France flag, flag of France]
like: national flag
colors: {left: blue, right: red}
parts:
  - {name: left band, paint: left, only: flag, box: [[0, 5], 1, [8.4, 18]]}
  - {name: right band, paint: right, only: flag, box: [[10, 15], 1, [8.4, 18]]}
