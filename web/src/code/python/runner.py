"""Runs one program. The interpreter is thrown away afterwards."""

import json
import sys
import traceback
from types import GeneratorType, ModuleType

from . import console
from .outline import Outline, parameter_names
from .tracer import FILE_NAME, Ended, Tracer, shown

SIZED_VARIABLES = ("discs", "start", "goal", "task")


def call_for_student(tracer, outline, function, namespace, task):
    """Calls the function on the task, and prints any list of moves that it returns."""
    pegs = console.pegs_by_role(task)
    count, source, target = outline.parameters_of(function)
    names = parameter_names(function)
    required = names[: len(names) - len(function.args.defaults)]
    others = [name for name in required if name not in (count, source, target)]
    spare = [name for name in task["pegs"] if name not in (pegs["source"], pegs["target"])]
    values = dict(zip(others, spare if source else [pegs["source"], pegs["target"], *spare]))
    if required != [count]:
        values |= {source: pegs["source"], target: pegs["target"]} if source else {}
    values[count] = task["discs"]
    tracer.note("sized")
    tracer.note("called", f"{function.name}({', '.join(shown(values[name]) for name in names if name in values)})")
    tracer.printed = False
    owner = outline.class_of(function)
    result = (getattr(namespace[owner](), function.name) if owner else namespace[function.name])(**values)
    if isinstance(result, (list, tuple, GeneratorType, str)) and not tracer.printed:
        for each in [result] if isinstance(result, str) else result:
            print(each)


def execute(tracer, request):
    task = request["task"]
    outline = Outline(request["code"].removeprefix("\ufeff"), FILE_NAME)
    discs = task.get("discs")
    takes_argument = discs is not None and outline.takes_argument()
    sys.argv = [FILE_NAME, str(discs)] if takes_argument else [FILE_NAME]
    sized = takes_argument or outline.uses(SIZED_VARIABLES)
    reads_size = sized or outline.uses(["input"]) or outline.mentions("stdin")
    function = outline.main_function() if discs is not None else None

    if request.get("resize"):
        if literal := outline.size_literal(reads_size):
            literal.value, sized = discs, True
        else:
            tracer.muted = bool(function) and not reads_size
    if sized:
        tracer.note("sized")

    program = compile(outline.tree, FILE_NAME, "exec")
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = FILE_NAME
    console.install(tracer, request, outline)
    tracer.follow(program, outline)
    exec(program, vars(module))
    if function and (tracer.muted or not (tracer.called or tracer.printed)):
        tracer.muted = False
        call_for_student(tracer, outline, function, vars(module), task)
    sys.stdout.flush()


def describe(error):
    """The ending, its line, and Python's own words."""
    if isinstance(error, SyntaxError) and error.filename in (FILE_NAME, None):
        return "syntax", error.lineno or 1, error.msg
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE_NAME]
    line = lines[-1] if lines else 0
    if isinstance(error, RecursionError):
        return "recursion", line, ""
    if isinstance(error, MemoryError):
        return "memory", line, ""
    if isinstance(error, ModuleNotFoundError) and error.name:
        return "module", line, error.name
    words = traceback.TracebackException.from_exception(error, limit=-1, lookup_lines=False).format_exception_only()
    return "exception", line, "".join(words).strip()


def run(request_json, report):
    request = json.loads(request_json)
    tracer = Tracer(report, request["limits"])
    try:
        execute(tracer, request)
    except Ended:
        return
    except SystemExit as error:
        # Beginners exit with a farewell or a count, so the status tells nothing.
        if isinstance(error.code, str):
            tracer.output.append(f"{error.code}\n")
    except BaseException as error:
        return tracer.flush(*describe(error))
    tracer.flush("finished")
