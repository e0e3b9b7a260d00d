name: cello
near: [double bass]
like: violin
scale: 1.2
