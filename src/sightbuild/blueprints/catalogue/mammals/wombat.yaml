name: wombat
like: low body
colors: {coat: [dark tan, reddish brown], snout: dark brown, feet: dark brown}
numbers: {width: 4, depth: [6.4, 5.6, 7.2]}
drop: [tail]
parts:
  - {name: snout, color: snout, box: [2, [-4, -1], [-2, 0]], round: 0.6}
