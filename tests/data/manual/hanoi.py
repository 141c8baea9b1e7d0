def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    print(f"Take disc {n} from {source} to {target}.")
    hanoi(n - 1, source, target, spare)  # The mistake: this should start from the spare peg.


hanoi(3, "A", "C", "B")
