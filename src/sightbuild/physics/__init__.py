"""Force balance in StableLego's model.

Stress is the least possible peak pull on a contact point, over the grip limit, in the worst facing.
`program` finds it exactly. `structure` bounds it from above, cheaply, by exhibiting forces that balance,
and `bracketing` from both sides, by small programs.
"""
