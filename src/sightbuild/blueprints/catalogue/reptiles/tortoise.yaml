name: tortoise
like: turtle
drop: [flippers, back flippers]
colors: {shell: [reddish brown, dark green, dark brown], skin: [olive green, tan, dark tan], patches: [medium nougat, olive green, bright light orange]}
numbers: {shell: [7.2, 6, 8]}
parts:
  - {name: legs, color: skin, box: [[3, 7], [3, 6], [0, 2.4]], round: 0.6, mirror: xy}
