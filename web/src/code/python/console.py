"""What a program finds in place of a terminal, and the function `move`."""

import builtins
import io
import re
import sys
import time

from .outline import role_of, speaks_of_count
from .tracer import line_in

PAUSE = re.compile(r"press|hit |pulsa|pulse|presion|回车|任意键", re.IGNORECASE)
DISCS = re.compile(r"^(?!.*which).*(dis[ckq]|\bring|\bplate|盘|层)", re.IGNORECASE | re.DOTALL)
YES_OR_NO = re.compile(r"\b(?P<yes>y|yes|s|s[ií])\W*(/|\bor\b|\bo\b)\W*(?P<no>n|no)\b", re.IGNORECASE)
PROMPT_ENDINGS = tuple(":?>)：？")
# With nobody to ask, a program gets this many empty lines and then the end of the file.
MOST_EMPTY_ANSWERS = 3


class Bytes(io.RawIOBase):
    def __init__(self, screen):
        self.screen = screen

    def writable(self):
        return True

    def write(self, data):
        self.screen.write(bytes(data).decode(errors="replace"))
        return len(data)


class Screen(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, tracer):
        self.tracer = tracer
        self.buffer = Bytes(self)

    def reconfigure(self, **_options):
        pass

    def write(self, text):
        self.tracer.write(str.replace(text, "\r", ""))
        return len(text)


class Keyboard(io.TextIOBase):
    """Answers with the number of discs, and otherwise with what the student has typed."""

    def __init__(self, tracer, request, outline):
        self.tracer = tracer
        self.discs = request["task"].get("discs")
        self.pegs = pegs_by_role(request["task"])
        self.answers = request.get("answers")
        self.empty_answers = MOST_EMPTY_ANSWERS
        # Then a question that comes before that one, such as the user's name, isn't taken for it.
        self.asks_for_discs = any(map(DISCS.search, outline.prompts()))

    def reconfigure(self, **_options):
        pass

    def answer(self, prompt=""):
        printed = self.tracer.last_line
        is_prompt = not printed.endswith("\n") or printed.rstrip().endswith(PROMPT_ENDINGS) or PAUSE.search(printed)
        answer = self.answer_to(prompt or (printed.strip() if is_prompt else ""))
        # A terminal would show the Enter key.
        if answer is not None and not printed.endswith("\n"):
            self.tracer.write(f"{answer}\n")
        self.tracer.last_line = "\n"
        return answer

    def answer_to(self, prompt):
        confirms = YES_OR_NO.search(prompt)
        counts = speaks_of_count(prompt) and not confirms
        role = None if counts else role_of(prompt)
        if PAUSE.search(prompt) and not counts and not confirms:
            return ""
        if self.discs is not None and not confirms and (DISCS.search(prompt) if self.asks_for_discs else not role):
            self.tracer.note("sized")
            answer, self.discs = str(self.discs), None
            return answer
        if self.answers:
            return self.answers.pop(0)
        if self.answers is not None:
            self.tracer.end("input", line_in(sys._getframe()), prompt)
        if confirms:
            # Yes to begin, and no to another round.
            return confirms["no" if self.discs is None else "yes"]
        if role in self.pegs:
            return self.pegs.pop(role)
        self.empty_answers -= 1
        return "" if self.empty_answers >= 0 else None

    def input(self, prompt=""):
        self.tracer.write(str(prompt))
        answer = self.answer(str(prompt))
        if answer is None:
            raise EOFError("EOF when reading a line")
        return answer

    def readline(self, _size=-1):
        answer = self.answer()
        return "" if answer is None else f"{answer}\n"

    def read(self, _size=-1):
        return self.readline()

    def readlines(self, _hint=-1):
        return self.read().splitlines(keepends=True)

    def __iter__(self):
        return iter(self.readlines())


def pegs_by_role(task):
    """For a tower that goes from one peg to another."""
    if "discs" not in task:
        return {}
    names = task["pegs"]
    source = max(names, key=lambda name: len(task["start"][names.index(name)]))
    target = max(reversed(names), key=lambda name: len(task["goal"][names.index(name)]))
    return {"source": source, "target": target, "spare": next(name for name in names if name not in (source, target))}


def move_in_words(task, first, second):
    """As the checker reads it."""
    names = task.get("stacks", [])
    if task["puzzle"] == "pile":
        return f"{second} {first}"
    if task["puzzle"] == "shunt":
        return f"{names.index(first) if first in names else first} {second}"
    # Pegs may be counted from 0 or from 1, which the checker tells apart.
    lettered = range(0 if "discs" in task else len(names))
    return " -> ".join(names[each] if each in lettered else str(each) for each in (first, second))


def install(tracer, request, outline):
    task = request["task"]
    screen = sys.stdout = sys.stderr = sys.__stdout__ = sys.__stderr__ = Screen(tracer)
    keyboard = sys.stdin = Keyboard(tracer, request, outline)
    plain_print = print

    def print_at_once(*values, sep=" ", end="\n", file=None, flush=False):
        """One event for each call, even through a buffer of the program's own."""
        if (file or sys.stdout) is screen:
            screen.write((" " if sep is None else sep).join(map(str, values)) + ("\n" if end is None else end))
        else:
            plain_print(*values, sep=sep, end=end, file=file, flush=flush or file is None)

    def move(source, target=None, *others):
        together = isinstance(source, (tuple, list)) and len(source) == 2
        if not together and (target is None or others):
            raise TypeError("move() takes two arguments: move(source, target)")
        pairs = [pair for pair in (source, target, *others) if pair] if together else [(source, target)]
        tracer.move("; ".join(move_in_words(task, *pair) for pair in pairs))

    vars(builtins).update(task, print=print_at_once, input=keyboard.input, move=move)
    # The timeline sets the pace.
    time.sleep = lambda _seconds: None
