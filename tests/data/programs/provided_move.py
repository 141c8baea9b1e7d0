def hanoi(n, source, target, spare):
    if n:
        hanoi(n - 1, source, spare, target)
        print("about to lift a disc; depth", discs - n)
        move(source, target)
        hanoi(n - 1, spare, target, source)

hanoi(discs, "A", "C", "B")
