name: pirate flag
also: [jolly roger, skull and crossbones]
like: national flag
colors: {flag: black, skull: white, pole: reddish brown}
parts:
  - {name: skull, picture: [..wwwww.., ..w.w.w.., ..wwwww.., ...www..., ww.....ww, ..ww.ww.., ....w...., ..ww.ww.., ww.....ww], key: {w: skull}, at: [7.5, -1, 13.2]}
