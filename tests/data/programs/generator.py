from typing import Iterator


def moves(n: int, origin: str, destination: str, spare: str) -> Iterator[tuple]:
    """Yields the moves one at a time."""
    if n:
        yield from moves(n - 1, origin, spare, destination)
        yield n, origin, destination
        yield from moves(n - 1, spare, destination, origin)


if __name__ == "__main__":
    for disc, a, b in moves(4, "A", "C", "B"):
        print("Disc {} goes from {} to {}".format(disc, a, b))
