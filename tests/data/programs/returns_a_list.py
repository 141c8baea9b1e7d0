def hanoi(n, src="A", dst="C", via="B"):
    if n == 0:
        return []
    return hanoi(n - 1, src, via, dst) + [(src, dst)] + hanoi(n - 1, via, dst, src)


moves = hanoi(4)
for i, (a, b) in enumerate(moves, 1):
    print(f"{i:>3}. {a} to {b}")
