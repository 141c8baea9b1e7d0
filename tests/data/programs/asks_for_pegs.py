import logging

logging.basicConfig(level=logging.INFO, format="%(levelname)s %(message)s")

def towers(n, source, destination, auxiliary):
    if n == 0:
        return 0
    before = towers(n - 1, source, auxiliary, destination)
    logging.info("disk %s: %s -> %s", n, source, destination)
    return before + 1 + towers(n - 1, auxiliary, destination, source)

number = int(input("Number of disks: "))
first = input("Name of the source peg: ")
last = input("Name of the destination peg: ")
spare = input("Name of the auxiliary peg: ")
print("Moves:", towers(number, first, last, spare))
