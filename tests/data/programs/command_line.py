import sys
sys.setrecursionlimit(10 ** 6)

def hanoi(n, x, y, z):
    if n == 0: return
    hanoi(n - 1, x, z, y); sys.stdout.write(x + " " + y + "\n"); hanoi(n - 1, z, y, x)

if len(sys.argv) != 2:
    print("usage: hanoi.py N")
    exit(1)
hanoi(int(sys.argv[1]), "A", "C", "B")
