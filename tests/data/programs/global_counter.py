count = 0

def moveTower(height, fromPole, toPole, withPole):
    if height >= 1:
        moveTower(height-1, fromPole, withPole, toPole)
        moveDisk(fromPole, toPole)
        moveTower(height-1, withPole, toPole, fromPole)

def moveDisk(fp, tp):
    global count
    count = count + 1
    print("Step " + str(count) + ": moving a disk from " + fp + " to " + tp)

moveTower(4, "left", "right", "middle")
print("Total number of moves:", count)
