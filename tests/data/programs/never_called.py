def hanoi(n, source, spare, target):
    """Print the moves that take n discs from source to target."""
    if n > 0:
        hanoi(n - 1, source, target, spare)
        print(f"Move the top disc from {source} to {target}")
        hanoi(n - 1, spare, source, target)
