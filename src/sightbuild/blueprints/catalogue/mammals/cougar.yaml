name: cougar
also: [puma, mountain lion]
like: leopard
colors: {coat: [medium nougat, dark tan], spots: dark brown}
features: {spots: off}
