import sys
input = sys.stdin.readline

def go(n, s, e):
    if n == 0:
        return
    go(n - 1, s, 6 - s - e)
    out.append(f"{s} {e}")
    go(n - 1, 6 - s - e, e)

out = []
go(int(input()), 1, 3)
print(len(out))
print("\n".join(out))
