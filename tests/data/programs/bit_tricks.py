n = int(input())
names = "ABC" if n % 2 else "ACB"
for m in range(1, 1 << n):
    print(names[(m & m - 1) % 3], names[((m | m - 1) + 1) % 3])
