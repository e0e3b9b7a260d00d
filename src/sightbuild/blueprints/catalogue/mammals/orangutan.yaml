name: orangutan
also: [orang-utan, orangutang]
like: chimpanzee
colors: {fur: [dark orange, orange], belly: dark tan, chest: reddish brown, eyes: black}
parts:
  - {name: ears, color: dark bluish grey, box: [[3, 6], [-2, 0], [-2.4, 2.4]], round: 0.9, mirror: x}
