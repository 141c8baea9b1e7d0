import sys


def hanoi(disks, source, auxiliary, target):
    if disks < 1:
        return
    hanoi(disks - 1, source, target, auxiliary)
    print('Move disk {} from peg {} to peg {}.'.format(disks, source, target))
    hanoi(disks - 1, auxiliary, source, target)


def main():
    print("=" * 30)
    print("   THE TOWERS OF HANOI")
    print("=" * 30)
    while True:
        try:
            disks = int(input("Enter the number of disks: "))
            break
        except ValueError:
            print("That's not a number.")
    hanoi(disks, 'A', 'B', 'C')
    input("Press Enter to exit...")
    sys.exit(0)


main()
