name: Japanese flag
also: [Japan flag, flag of Japan]
like: national flag
colors: {sun: red}
parts:
  - {name: sun, paint: sun, only: flag, cylinder: [[4, 11], 1, [10, 16.4]], axis: y}
