name: Scottish flag
also: [Scotland flag, flag of Scotland, saltire]
like: national flag
colors: {flag: blue, cross: white}
parts:
  - {name: cross, picture: [www.........www, .wwww.....wwww., ...wwww.wwww..., .....wwwww....., .....wwwww....., ...wwww.wwww..., .wwww.....wwww., www.........www], key: {w: cross}, at: [7.5, -1, 13.2], size: [1, 1.2]}
