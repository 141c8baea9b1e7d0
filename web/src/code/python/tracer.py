"""Records a program's calls and output, in the format that src/formats/program/trace.hpp reads."""

import inspect
import sys
from collections import deque
from itertools import islice
from time import monotonic
from types import CodeType

FILE_NAME = "program.py"
SECONDS_BETWEEN_REPORTS = 0.025
LONGEST_VALUE = 40
LONGEST_PROMPT = 200
MOST_ARGUMENTS = 8
DEEPEST = 10_000
BRACKETS = {list: "[]", deque: "[]", tuple: "()", set: "{}", frozenset: "{}"}


def shown(value, depth=0):
    """Like a short repr that runs none of the program's code."""
    kind = type(value)
    if kind is int:
        return repr(value) if value.bit_length() < 100 else "…"
    if kind is str:
        text = repr(value[:LONGEST_VALUE])
    elif kind is float or kind is bool or value is None:
        text = repr(value)
    elif kind in BRACKETS or kind is dict:
        opening, closing = BRACKETS.get(kind, "{}")
        if depth > 1 and value:
            return f"{opening}…{closing}"
        parts = (
            f"{shown(each, 2)}: {shown(value[each], depth + 1)}" if kind is dict else shown(each, depth + 1)
            for each in islice(value, LONGEST_VALUE // 2)
        )
        text = opening + ", ".join(parts) + closing
    else:
        name = name_of(value)
        text = f"{kind.__name__} {name}" if name else kind.__name__
    return text if len(text) <= LONGEST_VALUE else text[: LONGEST_VALUE - 1] + "…"


def name_of(value):
    """That of an object such as a peg."""
    try:
        members = object.__getattribute__(value, "__dict__")
    except AttributeError:
        return ""
    name = members.get("name", members.get("_name_"))
    return name[:LONGEST_VALUE] if type(name) is str and name.isprintable() else ""


def key_of(peg):
    """What tells a peg from the others, even if it is a list that changes."""
    if type(peg) is str:
        return repr(peg[:LONGEST_VALUE])[1:-1]
    return shown(peg) if type(peg) is int else name_of(peg) or f"#{id(peg)}"


def own_frames():
    """The program's, innermost first."""
    frame = sys._getframe(1)
    while frame:
        if frame.f_code.co_filename == FILE_NAME:
            yield frame
        frame = frame.f_back


def line_in(frame):
    """The program's line that led to this frame."""
    while frame and frame.f_code.co_filename != FILE_NAME:
        frame = frame.f_back
    return (frame and frame.f_lineno) or 0


def code_objects(code):
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from code_objects(constant)


class Ended(BaseException):
    """Unwinds a program that has met a limit. One that catches this goes on unheard until its worker is ended."""


class Tracer:
    def __init__(self, report, limits):
        self.report = report
        self.events_left = limits["events"]
        self.characters_left = limits["output"]
        self.output = []
        self.trace = []
        self.next_report = 0
        self.loops = {}
        self.functions = {}
        self.stack = []
        self.deepest = 1000
        self.next_depth = 32
        self.called = set()
        self.printed = False
        self.last_line = "\n"
        self.muted = False

    def follow(self, program, outline):
        self.loops = outline.loops
        monitoring, events, tool = sys.monitoring, sys.monitoring.events, sys.monitoring.DEBUGGER_ID
        monitoring.use_tool_id(tool, "stackyard")
        for event, callback in (
            (events.PY_START, self.on_call),
            (events.PY_RETURN, self.on_return),
            (events.PY_UNWIND, self.on_unwind),
            (events.LINE, self.on_new_line),
            (events.JUMP, self.on_jump),
        ):
            monitoring.register_callback(tool, event, callback)
        monitoring.set_events(tool, events.PY_UNWIND)
        for code in code_objects(program):
            watched = events.LINE | events.JUMP
            if code.co_flags & inspect.CO_OPTIMIZED and code.co_name in outline.functions:
                watched |= events.PY_START | events.PY_RETURN
                names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
                names = [name for name in names if name not in ("self", "cls")][:MOST_ARGUMENTS]
                task = outline.parameters_of(outline.functions[code.co_name])
                recursive = code.co_name in outline.recursive and all(name in names for name in task)
                self.functions[id(code)] = (names, task if recursive else None)
            monitoring.set_local_events(tool, code, watched)
        # The program's own limit is `deepest`, which leaves room for the callbacks.
        sys.setrecursionlimit(2 * DEEPEST)
        sys.setrecursionlimit = lambda limit: setattr(self, "deepest", min(limit, DEEPEST))

    def on_call(self, code, _offset):
        frame = sys._getframe(1)
        line = line_in(frame.f_back)
        if len(self.stack) >= self.deepest:
            self.end("recursion", line)
        names, task = self.functions[id(code)]
        values = frame.f_locals
        subtask = "\t\t"
        if task and type(values[task.count]) is int:
            subtask = f"{shown(values[task.count])}\t{key_of(values[task.source])}\t{key_of(values[task.target])}"
        arguments = "".join([f"\t{shown(values[name])}" for name in names])
        self.stack.append(frame)
        self.called.add(code.co_name)
        self.record(f"call\t{line}\t{code.co_firstlineno}\t{code.co_name}\t{subtask}{arguments}\n", line)
        # A recursion through C may use up the browser's stack, and then nothing more can be sent.
        if len(self.stack) == self.next_depth:
            self.next_depth *= 2
            self.flush(line=line)

    def on_return(self, _code, _offset, _value):
        self.leave(sys._getframe(1), "return")

    def on_unwind(self, code, _offset, _exception):
        if id(code) in self.functions:
            self.leave(sys._getframe(1), "unwind")

    def leave(self, frame, event):
        # A generator counts as under way until it ends, which needn't be in the order of the calls.
        if not (self.stack and self.stack[-1] is frame) and frame not in self.stack:
            return
        while self.stack.pop() is not frame:
            self.record("unwind\t0\n", 0)
        self.record(f"{event}\t{frame.f_lineno}\n", frame.f_lineno)

    def on_new_line(self, _code, _line):
        # The line may never finish, and then nothing more can be sent.
        self.flush()
        return sys.monitoring.DISABLE

    def on_jump(self, _code, _offset, _destination):
        if monotonic() > self.next_report:
            self.flush()

    def write(self, text):
        if self.muted or not text:
            return
        line = line_in(sys._getframe(1))
        self.characters_left -= len(text)
        if self.characters_left < 0 or self.events_left == 0:
            self.end("output", line)
        self.printed = True
        self.output.append(text)
        self.last_line = text[text.rfind("\n", 0, -1) + 1 :][-LONGEST_PROMPT:]
        lines = text.count("\n")
        open_ended = not text.isspace() and bool(text[text.rfind("\n") + 1 :].strip())
        self.record(f"{'blank' if text.isspace() else 'print'}\t{line}\t{lines}\t{open_ended:d}\n", line)

    def move(self, text):
        line = line_in(sys._getframe(1))
        self.printed = True
        self.record(f"move\t{line}\t{' '.join(text.split())[:400]}\n", line)

    def note(self, *fields):
        self.trace.append("\t".join(fields) + "\n")

    def record(self, event, line):
        if self.muted:
            return
        self.events_left -= 1
        if self.events_left < 0:
            self.end("events", line)
        self.trace.append(event)
        if monotonic() > self.next_report:
            self.flush()

    def likeliest_loop(self):
        """The line to name if the program never ends."""
        lines = [frame.f_lineno for frame in islice(own_frames(), 50)]
        return next((self.loops[line] for line in lines if line in self.loops), (lines and lines[0]) or 0)

    def flush(self, ending=None, line=None, detail=""):
        self.report("".join(self.output), "".join(self.trace), line or self.likeliest_loop(), ending, detail)
        self.output.clear()
        self.trace.clear()
        self.next_report = monotonic() + SECONDS_BETWEEN_REPORTS

    def end(self, ending, line, detail=""):
        self.flush(ending, None if ending == "events" and self.likeliest_loop() in self.loops else line, detail)
        self.muted = True
        raise Ended
