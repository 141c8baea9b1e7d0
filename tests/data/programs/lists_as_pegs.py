size = 4
A = list(range(size, 0, -1))
B = []
C = []

def shift(n, source, target, helper):
    if n > 0:
        shift(n - 1, source, helper, target)
        target.append(source.pop())
        print(A, B, C)
        shift(n - 1, helper, target, source)

print(A, B, C)
shift(size, A, C, B)
