"""What a program's source says about it: its recursions, its loops, and where it gets the number of discs."""

import ast
import re
import symtable
from typing import NamedTuple

COUNT = re.compile(
    r"^(n|k|num|nr)$|dis[ck]|height|count|size|number|level|^ring|plate|many|altura|cu[aá]nt|多少|盘|层|数"
)
ROLES = {
    "spare": re.compile(r"^(via|by|with|using|mid|te?mp)|aux|spare|help|buffer|inter|other|work|extra|辅助|中"),
    "source": re.compile(r"^(fro?m|fr$|src|ini)|source|start|orig|begin|起|源"),
    "target": re.compile(r"^(to$|end|dst|tgt)|target|dest|goal|final|目标|终"),
}


class Parameters(NamedTuple):
    """The names of those that state a call's sub-task. Any may be None."""

    count: str | None
    source: str | None
    target: str | None


def words_in(text):
    return re.findall(r"[^\W_\d]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower())


def role_of(text):
    """Which peg a name or a prompt speaks of, if any."""
    words = words_in(text)
    return next((role for role, pattern in ROLES.items() if any(map(pattern.search, words))), None)


def speaks_of_count(text):
    return any(map(COUNT.search, words_in(text)))


def called_name(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", None)


def nodes_in(tree, kind):
    found = (node for node in ast.walk(tree) if isinstance(node, kind))
    return sorted(found, key=lambda node: (node.lineno, node.col_offset))


def parameter_names(function):
    return [each.arg for each in function.args.posonlyargs + function.args.args if each.arg not in ("self", "cls")]


def is_whole_number(node):
    return isinstance(node, ast.Constant) and type(node.value) is int


class Outline:
    def __init__(self, source, file_name):
        self.tree = ast.parse(source, file_name)
        self.scopes = symtable.symtable(source, file_name, "exec")
        self.functions = {each.name: each for each in nodes_in(self.tree, ast.FunctionDef)}
        self.callees = {
            name: {called_name(call) for call in nodes_in(function, ast.Call)} & self.functions.keys()
            for name, function in self.functions.items()
        }
        self.recursive = {name for name in self.functions if name in self.reached_from(name)}
        # For each line in a `while`, the first line of the innermost one.
        self.loops = {
            line: loop.lineno
            for loop in nodes_in(self.tree, ast.While)
            for line in range(loop.lineno, loop.end_lineno + 1)
        }

    def reached_from(self, name):
        reached, waiting = set(), [name]
        while waiting:
            fresh = self.callees[waiting.pop()] - reached
            reached |= fresh
            waiting += fresh
        return reached

    def uses(self, names):
        """Whether it reads any of these global variables without defining it."""
        own = {each.get_name() for each in self.scopes.get_symbols() if each.is_local()}
        scopes = [self.scopes]
        for scope in scopes:
            scopes += scope.get_children()
            own |= {each.get_name() for each in scope.get_symbols() if each.is_global() and each.is_assigned()}
        read = {each.get_name() for scope in scopes for each in scope.get_symbols() if each.is_global()}
        return bool(read.intersection(names) - own)

    def mentions(self, name):
        return any(name in (getattr(node, "id", None), getattr(node, "attr", None)) for node in ast.walk(self.tree))

    def takes_argument(self):
        options = [call for call in nodes_in(self.tree, ast.Call) if called_name(call) == "add_argument" and call.args]
        if options:
            return any(not str(getattr(call.args[0], "value", "-")).startswith("-") for call in options)
        return self.mentions("argv")

    def class_of(self, function):
        """The name of its class, if that makes objects without arguments."""
        for each in self.tree.body:
            if isinstance(each, ast.ClassDef) and function in each.body:
                makers = [method for method in each.body if getattr(method, "name", None) == "__init__"]
                return None if any(map(parameter_names, makers)) else each.name
        return None

    def prompts(self):
        calls = [call for call in nodes_in(self.tree, ast.Call) if called_name(call) == "input"]
        return [str(node.value) for call in calls for node in nodes_in(call, ast.Constant)]

    def parameters_of(self, function):
        """By their names, or else by the order in which the function's own move has them."""
        names = parameter_names(function)
        count = next(
            (name for name in names if speaks_of_count(name) and not role_of(name)), names[0] if names else None
        )
        pegs = [name for name in names if name != count]
        by_role = {role_of(name): name for name in reversed(pegs)}
        if "source" in by_role and "target" in by_role:
            return Parameters(count, by_role["source"], by_role["target"])
        for statement in nodes_in(function, ast.Expr):
            if any(called_name(call) in self.recursive for call in nodes_in(statement, ast.Call)):
                continue
            named = list(dict.fromkeys(node.id for node in nodes_in(statement, ast.Name) if node.id in pegs))
            if len(named) == 2:
                pops = any(called_name(call) == "pop" for call in nodes_in(statement, ast.Call))
                # As in target.append(source.pop())
                return Parameters(count, *(reversed(named) if pops else named))
        return Parameters(count, None, None)

    def main_function(self):
        """The one to call if the program doesn't: it takes a number of discs, and no other such function calls it."""
        takers = [
            each
            for each in self.functions.values()
            if (each in self.tree.body or self.class_of(each))
            and (each.name in self.recursive or any(map(speaks_of_count, parameter_names(each))))
            and parameter_names(each)
        ]
        names = {each.name for each in takers}
        called = {callee for name in names for callee in self.callees[name] if callee != name}
        return max(
            reversed(takers),
            key=lambda each: (bool(self.reached_from(each.name) & self.recursive), each.name not in called),
            default=None,
        )

    def size_literal(self, reads_size):
        """The number in the source that says how many discs there are, if there is one."""
        inner = {call for name in self.recursive for call in nodes_in(self.functions[name], ast.Call)}
        calls = [call for call in nodes_in(self.tree, ast.Call) if call not in inner]
        classes = {
            each.name: method
            for each in nodes_in(self.tree, ast.ClassDef)
            for method in each.body
            if getattr(method, "name", None) == "__init__"
        }
        given = [self.count_in(call, self.functions) for call in calls if called_name(call) in self.recursive]
        if not reads_size:
            given += [self.count_in(call, classes | self.functions) for call in calls]
            given += [name for name in nodes_in(self.tree, ast.Name) if speaks_of_count(name.id)]
        literals = [literal for node in given if (literal := self.literal_behind(node)) and literal.value > 0]
        return literals[0] if literals else None

    def count_in(self, call, functions):
        """The argument that is the number of discs, or the default that stands for it."""
        function = functions.get(called_name(call))
        count = function and self.parameters_of(function).count
        if not count or not (function.name in self.recursive or speaks_of_count(count)):
            return None
        names = parameter_names(function)
        arguments = dict(zip(reversed(names), reversed(function.args.defaults)))
        arguments |= dict(zip(names, call.args)) | {each.arg: each.value for each in call.keywords}
        return arguments.get(count)

    def literal_behind(self, node):
        """The node itself, or all that is ever assigned to it."""
        if not isinstance(node, ast.Name):
            return node if is_whole_number(node) else None
        stores = [name for name in nodes_in(self.tree, ast.Name) if name.id == node.id and type(name.ctx) is ast.Store]
        for assignment in nodes_in(self.tree, (ast.Assign, ast.AnnAssign)):
            targets = assignment.targets if isinstance(assignment, ast.Assign) else [assignment.target]
            if stores == targets and is_whole_number(assignment.value):
                return assignment.value
        return None
