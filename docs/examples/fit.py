import gdcore

X = [[50, 1], [80, 2], [100, 2], [130, 4]]
y = [130, 215, 245, 350]
run = gdcore.fit(X, y)

print(run.verdict)
# converged
print(run.theta.round(3).tolist())
# [19.0, 1.729, 26.857]
print(run.predict([[110, 3]]).round(1))
# [289.7]
