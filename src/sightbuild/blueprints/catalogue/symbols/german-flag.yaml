name: German flag
also: [Germany flag, flag of Germany]
like: national flag
colors: {flag: red, upper: black, lower: yellow}
parts:
  - {name: upper band, paint: upper, only: flag, box: [[0, 15], 1, [14.8, 18]]}
  - {name: lower band, paint: lower, only: flag, box: [[0, 15], 1, [8.4, 11.6]]}
