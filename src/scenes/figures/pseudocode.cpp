#include "scenes/figures/pseudocode.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace stackyard::figures {
namespace {

struct PseudoLine {
  int depth = 0;
  Phrase words;
  /// False for a line at which no event happens.
  bool isStatement = true;
};

constexpr auto kClassic = std::to_array<PseudoLine>({
    // TRANSLATORS: In pseudocode, keep the procedures' names, and give each variable one name throughout.
    {0, phrasec("pseudocode", "hanoi(n, from, to, via):")},
    {1, phrasec("pseudocode", "if n = 0: return")},
    {1, phrasec("pseudocode", "hanoi(n − 1, from, via, to)")},
    {1, phrasec("pseudocode", "move disc n: from → to")},
    {1, phrasec("pseudocode", "hanoi(n − 1, via, to, from)")},
});
constexpr auto kStewart = std::to_array<PseudoLine>({
    {0, phrasec("pseudocode", "stewart(n, from, to, spare):")},
    {1, phrasec("pseudocode", "if n = 1: move from → to; return")},
    {1, phrasec("pseudocode", "k = how many to park"), false},
    {1, phrasec("pseudocode", "via, rest = first spare, others"), false},
    {1, phrasec("pseudocode", "stewart(k, from, via, to + rest)")},
    {1, phrasec("pseudocode", "stewart(n − k, from, to, rest)")},
    {1, phrasec("pseudocode", "stewart(k, via, to, from + rest)")},
});
constexpr auto kRelaxed = std::to_array<PseudoLine>({
    {0, phrasec("pseudocode", "pour(n, from, to):")},
    {1, phrasec("pseudocode", "if n = 0: return")},
    {1, phrasec("pseudocode", "move the top disc: from → to")},
    {1, phrasec("pseudocode", "pour(n − 1, from, to)")},
    {0, phrasec("pseudocode", "shuffle(n, from, to, via):")},
    {1, phrasec("pseudocode", "if n = 0: return")},
    {1, phrasec("pseudocode", "shuffle(n − 1, from, via, to)")},
    {1, phrasec("pseudocode", "move disc n: from → to")},
    {1, phrasec("pseudocode", "pour(n − 1, via, to)")},
    {0, phrasec("pseudocode", "unshuffle(n, from, to, via):")},
    {1, phrasec("pseudocode", "if n = 0: return")},
    {1, phrasec("pseudocode", "pour(n − 1, from, via)")},
    {1, phrasec("pseudocode", "move disc n: from → to")},
    {1, phrasec("pseudocode", "unshuffle(n − 1, via, to, from)")},
    {0, phrasec("pseudocode", "relaxed(n, from, to, via):")},
    {1, phrasec("pseudocode", "shuffle(n − 1, from, via, to)")},
    {1, phrasec("pseudocode", "move disc n: from → to")},
    {1, phrasec("pseudocode", "unshuffle(n − 1, via, to, from)")},
});
constexpr auto kClassicLoop = std::to_array<PseudoLine>({
    {0, phrasec("pseudocode", "for step = 1 to 2^n − 1:")},
    {1, phrasec("pseudocode", "if step is odd:")},
    {2, phrasec("pseudocode", "move disc 1 on round its circle")},
    {1, phrasec("pseudocode", "else:")},
    {2, phrasec("pseudocode", "make the only other legal move")},
});
constexpr auto kRelaxedLoop = std::to_array<PseudoLine>({
    {0, phrasec("pseudocode", "pile, other = via, to")},
    {0, phrasec("pseudocode", "if n is odd: swap pile, other")},
    {0, phrasec("pseudocode", "for d = 1 to n − 1:")},
    {1, phrasec("pseudocode", "move disc d: from → pile")},
    {1, phrasec("pseudocode", "for i = 1 to d − 1:")},
    {2, phrasec("pseudocode", "move other → pile")},
    {1, phrasec("pseudocode", "swap pile, other")},
    {0, phrasec("pseudocode", "move disc n: from → to")},
    {0, phrasec("pseudocode", "pile, other = via, from")},
    {0, phrasec("pseudocode", "for d = n − 1 down to 1:")},
    {1, phrasec("pseudocode", "for i = 1 to d − 1:")},
    {2, phrasec("pseudocode", "move pile → other")},
    {1, phrasec("pseudocode", "move disc d: pile → to")},
    {1, phrasec("pseudocode", "swap pile, other")},
});

/// If `spaced`, a blank line parts the procedures.
Program programOf(std::span<const PseudoLine> lines, bool spaced = false) {
  Program program;
  for (const PseudoLine& line : lines) {
    if (spaced && line.depth == 0 && !program.lines.empty()) program.lines.emplace_back();
    // This pattern has no words, so no language translates it.
    program.lines.push_back(
        message("{indent}{line}", {std::string(static_cast<std::size_t>(2 * line.depth), ' '), line.words}));
    if (line.isStatement) program.statements.push_back(static_cast<int>(program.lines.size()));
  }
  return program;
}

Text variable(std::string_view name, const StringPart& value) { return verbatim(concat(name, " = ", value.text())); }

}  // namespace

Program pseudocodeOf(const Invocation& whole) {
  constexpr std::array<std::span<const PseudoLine>, 3> kPrograms{kClassic, kStewart, kRelaxed};
  Program program = programOf(kPrograms[std::to_underlying(whole.procedure)], true);
  program.lines.emplace_back();
  program.lines.push_back(verbatim(concat(whole.name(), "(", whole.arguments(), ")")));
  program.statements.push_back(static_cast<int>(program.lines.size()));
  return program;
}

LoopState loopAt(const CallState& state) {
  const Invocation whole = Invocation::of(state.stack.front());
  const std::string& pegs = whole.pegs;
  const Count& move = state.event.step;
  const bool classic = whole.procedure == Procedure::hanoi;
  LoopState loop{.lines = (classic ? programOf(kClassicLoop) : programOf(kRelaxedLoop)).lines,
                 .variables = {variable("n", whole.discs)}};
  const auto show = [&loop](Text text) { loop.variables.push_back(std::move(text)); };
  if (classic) {
    const int second = whole.discs % 2 == 0 ? 2 : 1;
    show(trc("pseudocode", "circle = {pegs}",
             concat(pegs[0], " → ", pegs[second], " → ", pegs[3 - second], " → ", pegs[0])));
    if (move == 0) return loop;
    loop.current = move.bit(0) ? 3 : 5;
    show(trc("pseudocode", "step = {number}", move));
    return loop;
  }

  show(trc("pseudocode", "from, to, via = {pegs}", concat(pegs[0], ", ", pegs[1], ", ", pegs[2])));
  loop.current = move == 0 ? 1 : 8;
  // A round of the outer loops is the innermost call that isn't a pour, and the inner loop counts the pours below it.
  const auto pours = static_cast<int>(std::ranges::count(state.stack, "pour", &Call::name));
  const Invocation round = Invocation::of(state.stack[state.stack.size() - 1 - pours]);
  if (round.procedure == Procedure::relaxed) return loop;
  const bool shuffling = round.procedure == Procedure::shuffle;
  loop.current = shuffling ? (pours > 0 ? 6 : 4) : (pours > 0 ? 12 : 13);
  show(trc("pseudocode", "pile, other = {pegs}", concat(round.pegs[shuffling ? 1 : 0], ", ", round.pegs[2])));
  show(variable("d", round.discs));
  if (pours > 0) show(variable("i", pours));
  return loop;
}

}  // namespace stackyard::figures
