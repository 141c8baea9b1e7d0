NUM_DISKS = 4
todo = [(NUM_DISKS, 0, 2, 1, False)]
while todo:
    n, a, b, c, single = todo.pop()
    if single:
        print(f"peg {a} => peg {b}")
    elif n > 0:
        todo += [(n - 1, c, b, a, False), (n, a, b, c, True), (n - 1, a, c, b, False)]
