import gdcore

X = [[1, 1], [1, 2], [1, 3]]
y = [2, 3, 7]
theta = [0, 2]

print(gdcore.predict(X, theta))
# [2. 4. 6.]
print(round(gdcore.cost(X, y, theta), 4))
# 0.3333
print(gdcore.gradient(X, y, theta).round(4).tolist())
# [0.0, -0.3333]
print(gdcore.step(X, y, theta, 0.3).round(4).tolist())
# [0.0, 2.1]
