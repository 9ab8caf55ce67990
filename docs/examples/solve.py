import gdcore

best = gdcore.solve([1, 2, 3], [2, 3, 7])

print(best.theta.round(6).tolist())
# [-1.0, 2.5]
print(round(best.cost, 6), best.unique)
# 0.25 True
