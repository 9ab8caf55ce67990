import gdcore

try:
    gdcore.fit([[1], [None], [3]], [2, 3, 7])
except gdcore.InputError as error:
    print(error)
# X, row 2, column 1 is missing (NaN).
