def h(n, a, b, c):
    if n > 0:
        h(n-1, a, c, b)
        print(a + "->" + b, end=" ")
        h(n-1, c, b, a)
h(4, "A", "C", "B")
print()
