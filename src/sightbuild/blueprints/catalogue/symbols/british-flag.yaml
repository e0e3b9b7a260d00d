name: British flag
also: [Union Jack, union flag, UK flag, flag of the UK, flag of Britain, flag of the United Kingdom]
like: national flag
colors: {flag: blue, cross: red, border: white}
parts:
  - {name: crosses, picture: [rww...wrw...wwr, wrww..wrw..wwrw, .wwrw.wrw.wrww., ...wrwwrwwrw..., wwwwwwwrwwwwwww, rrrrrrrrrrrrrrr, rrrrrrrrrrrrrrr, wwwwwwwrwwwwwww, ...wrwwrwwrw..., .wwrw.wrw.wrww., wrww..wrw..wwrw, rww...wrw...wwr], key: {r: cross, w: border}, at: [7.5, -1, 13.2]}
