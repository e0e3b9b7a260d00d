name: jaguar
like: leopard
colors: {coat: [bright light orange, orange]}
numbers: {depth: 5.2}
