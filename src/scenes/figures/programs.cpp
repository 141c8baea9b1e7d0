#include "scenes/figures/programs.hpp"

#include <array>

#include "scenes/figures/pseudocode.hpp"

namespace stackyard::figures {
namespace {

// Each table holds the classic, Frame–Stewart and relaxed recursions. An @ marks one of `Program::statements`.

constexpr std::array kPython{R"(
@def hanoi(n, src, dst, via):
    if n == 0:
@        return
@    hanoi(n - 1, src, via, dst)
@    move(src, dst)
@    hanoi(n - 1, via, dst, src)
)",
                             R"(
def fit(level, pegs):
    if level == 0 or pegs == 2:
        return 1
    return fit(level - 1, pegs) + fit(level, pegs - 1)

def parked(n, pegs):
    level = 0
    while fit(level + 1, pegs) < n:
        level += 1
    return min(fit(level, pegs), n - fit(level, pegs - 1))

@def stewart(n, src, dst, spare):
    if n == 1:
@        move(src, dst)
        return
    k = parked(n, len(spare) + 2)
    via, rest = spare[0], spare[1:]
@    stewart(k, src, via, dst + rest)
@    stewart(n - k, src, dst, rest)
@    stewart(k, via, dst, src + rest)
)",
                             R"(
@def pour(n, src, dst):
    if n == 0:
@        return
@    move(src, dst)
@    pour(n - 1, src, dst)

@def shuffle(n, src, dst, via):
    if n == 0:
@        return
@    shuffle(n - 1, src, via, dst)
@    move(src, dst)
@    pour(n - 1, via, dst)

@def unshuffle(n, src, dst, via):
    if n == 0:
@        return
@    pour(n - 1, src, via)
@    move(src, dst)
@    unshuffle(n - 1, via, dst, src)

@def relaxed(n, src, dst, via):
@    shuffle(n - 1, src, via, dst)
@    move(src, dst)
@    unshuffle(n - 1, via, dst, src)
)"};

constexpr std::array kJavaAndC{R"(
@void hanoi(int n, char from, char to, char via) {
@  if (n == 0) return;
@  hanoi(n - 1, from, via, to);
@  move(from, to);
@  hanoi(n - 1, via, to, from);
}
)",
                               R"(
int fit(int level, int pegs) {
  if (level == 0 || pegs == 2) return 1;
  return fit(level - 1, pegs) + fit(level, pegs - 1);
}

int parked(int n, int pegs) {
  int level = 0;
  while (fit(level + 1, pegs) < n) level++;
  int most = fit(level, pegs);
  int left = n - fit(level, pegs - 1);
  return left < most ? left : most;
}
)",
                               R"(
@void pour(int n, char from, char to) {
@  if (n == 0) return;
@  move(from, to);
@  pour(n - 1, from, to);
}

@void shuffle(int n, char from, char to, char via) {
@  if (n == 0) return;
@  shuffle(n - 1, from, via, to);
@  move(from, to);
@  pour(n - 1, via, to);
}

@void unshuffle(int n, char from, char to, char via) {
@  if (n == 0) return;
@  pour(n - 1, from, via);
@  move(from, to);
@  unshuffle(n - 1, via, to, from);
}

@void relaxed(int n, char from, char to, char via) {
@  shuffle(n - 1, from, via, to);
@  move(from, to);
@  unshuffle(n - 1, via, to, from);
}
)"};

// The two differ in their strings.
constexpr const char* kJavaStewart = R"(
@void stewart(int n, char from, char to, String spare) {
@  if (n == 1) { move(from, to); return; }
  int k = parked(n, spare.length() + 2);
  char via = spare.charAt(0);
  String rest = spare.substring(1);
@  stewart(k, from, via, to + rest);
@  stewart(n - k, from, to, rest);
@  stewart(k, via, to, from + rest);
}
)";
constexpr const char* kCStewart = R"(
@void stewart(int n, char from, char to, char *spare) {
@  if (n == 1) { move(from, to); return; }
  int k = parked(n, strlen(spare) + 2);
  char via = spare[0], others[9];
  strcpy(others, spare);
  others[0] = to;
@  stewart(k, from, via, others);
@  stewart(n - k, from, to, spare + 1);
  others[0] = from;
@  stewart(k, via, to, others);
}
)";

std::string pythonSource(const Invocation& whole) {
  // Python allows 1,000 calls at once unless it is told otherwise.
  const bool deep = whole.discs > 900;
  return concat(deep ? concat("import sys\nsys.setrecursionlimit(", whole.discs + 100, ")\n\n") : "",
                "def move(src, dst):\n    print(src, \"->\", dst)\n", kPython[std::to_underlying(whole.procedure)],
                "\n@", whole.name(), "(", whole.arguments("\"", "\""), ")");
}

std::string bracesSource(const Invocation& whole, bool java) {
  const bool stewart = whole.procedure == Procedure::stewart;
  const std::string functions =
      concat("void move(char from, char to) {\n  ",
             java ? R"(System.out.println(from + " -> " + to))" : R"(printf("%c -> %c\n", from, to))", ";\n}\n",
             kJavaAndC[std::to_underlying(whole.procedure)], stewart ? (java ? kJavaStewart : kCStewart) : "",
             java ? "\npublic static void main(String[] args)" : "\nint main(void)", " {\n@  ", whole.name(), "(",
             whole.arguments("'", "\""), ");\n}");
  if (!java) return concat("#include <stdio.h>\n", stewart ? "#include <string.h>\n\n" : "\n", functions);

  std::string source = "public class Hanoi {\n";
  for (std::string_view line : split(functions, '\n')) {
    const bool marked = line.starts_with('@');
    line.remove_prefix(marked ? 1 : 0);
    const bool isHead = line.starts_with("void") || line.starts_with("int");
    source += concat(marked ? "@" : "", line.empty() ? "" : "  ", isHead ? "static " : "", line, "\n");
  }
  return source + "}";
}

}  // namespace

Program programFor(const Invocation& whole, ProgramLanguage language) {
  if (language == ProgramLanguage::pseudocode) return pseudocodeOf(whole);
  const std::string source = language == ProgramLanguage::python
                                 ? pythonSource(whole)
                                 : bracesSource(whole, language == ProgramLanguage::java);
  Program program;
  for (const std::string_view line : split(source, '\n')) {
    const bool marked = line.starts_with('@');
    program.lines.push_back(verbatim(line.substr(marked ? 1 : 0)));
    if (marked) program.statements.push_back(static_cast<int>(program.lines.size()));
  }
  return program;
}

}  // namespace stackyard::figures
