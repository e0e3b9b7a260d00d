name: moth
like: butterfly
colors: {wings: [dark tan, lime], lower wings: [tan, sand green], edges: [dark brown, green], body: tan, eyes: black}
stretch: [1, 1, 0.75]
