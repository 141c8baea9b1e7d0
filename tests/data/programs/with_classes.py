class Peg:
    def __init__(self, name):
        self.name = name
        self.discs = []

    def __str__(self):
        return self.name


class Game:
    def __init__(self, number_of_discs):
        self.n = number_of_discs
        self.a, self.b, self.c = Peg("A"), Peg("B"), Peg("C")
        self.a.discs = list(range(self.n, 0, -1))

    def transfer(self, n, source, target, spare):
        if n == 0:
            return
        self.transfer(n - 1, source, spare, target)
        disc = source.discs.pop()
        target.discs.append(disc)
        print(f"Move disc {disc} from {source} to {target}")
        self.transfer(n - 1, spare, target, source)

    def play(self):
        self.transfer(self.n, self.a, self.c, self.b)


Game(4).play()
