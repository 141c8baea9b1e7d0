import os
import time
from collections import deque

rods = {"A": deque(), "B": deque(), "C": deque()}

def step(frm, to):
    rods[to].append(rods[frm].pop())
    os.system("cls" if os.name == "nt" else "clear")
    print("\033[92mMoved disk %d from %s to %s\033[0m" % (rods[to][-1], frm, to))
    time.sleep(2)

def hanoi(k, frm, to, tmp):
    if k == 0:
        return
    hanoi(k - 1, frm, tmp, to)
    step(frm, to)
    hanoi(k - 1, tmp, to, frm)

def main(n=4):
    rods["A"].extend(range(n, 0, -1))
    began = time.time()
    hanoi(n, "A", "C", "B")
    print(f"Finished in {time.time() - began:.2f} seconds")

main()
