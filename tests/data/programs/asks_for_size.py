def solve(n, a, b, c):
    if n > 0:
        solve(n-1, a, c, b)
        print(a, '-->', c)
        solve(n-1, b, a, c)

n = int(input("How many disks? "))
solve(n, "A", "B", "C")
print("That took", 2**n - 1, "moves")
