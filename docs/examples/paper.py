import gdcore

x, y = [1, 2, 3], [2, 3, 7]
run = gdcore.fit(x, y, alpha=0.1, scale=False)

print(run.path[1].round(4).tolist())
# [0.4, 0.9667]
print(run.costs[:2].round(4).tolist())
# [10.3333, 2.4226]
print(round(run.max_alpha, 4))
# 0.3606
