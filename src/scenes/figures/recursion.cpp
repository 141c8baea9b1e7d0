#include "scenes/figures/recursion.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text.hpp"
#include "puzzles/hanoi/lengths.hpp"
#include "puzzles/hanoi/plans/formula_plan.hpp"
#include "puzzles/hanoi/task_analysis.hpp"

namespace stackyard::figures {
namespace {

constexpr auto kClassic = std::to_array<CodeLine>({
    // TRANSLATORS: In pseudocode, keep the procedures' names, and give each variable one name throughout.
    {0, phrasec("pseudocode", "hanoi(n, from, to, via):"), true},
    {1, phrasec("pseudocode", "if n = 0: return")},
    {1, phrasec("pseudocode", "hanoi(n − 1, from, via, to)")},
    {1, phrasec("pseudocode", "move disc n: from → to")},
    {1, phrasec("pseudocode", "hanoi(n − 1, via, to, from)")},
});
constexpr auto kStewart = std::to_array<CodeLine>({
    {0, phrasec("pseudocode", "stewart(n, from, to, via, …):"), true},
    {1, phrasec("pseudocode", "if n = 1: move from → to")},
    {1, phrasec("pseudocode", "else: k = how many to park")},
    {2, phrasec("pseudocode", "stewart(k, from, via, to, …)")},
    {2, phrasec("pseudocode", "stewart(n − k, from, to, …)")},
    {2, phrasec("pseudocode", "stewart(k, via, to, from, …)")},
});
constexpr auto kRelaxed = std::to_array<CodeLine>({
    {0, phrasec("pseudocode", "relaxed(n, from, to, via):"), true},
    {1, phrasec("pseudocode", "shuffle(n − 1, from, via, to)")},
    {1, phrasec("pseudocode", "move disc n: from → to")},
    {1, phrasec("pseudocode", "unshuffle(n − 1, via, to, from)")},
    {0, phrasec("pseudocode", "shuffle(n, from, to, via):"), true},
    {1, phrasec("pseudocode", "if n = 0: return")},
    {1, phrasec("pseudocode", "shuffle(n − 1, from, via, to)")},
    {1, phrasec("pseudocode", "move disc n: from → to")},
    {1, phrasec("pseudocode", "pour(n − 1, via, to)")},
    {0, phrasec("pseudocode", "unshuffle(n, from, to, via):"), true},
    {1, phrasec("pseudocode", "if n = 0: return")},
    {1, phrasec("pseudocode", "pour(n − 1, from, via)")},
    {1, phrasec("pseudocode", "move disc n: from → to")},
    {1, phrasec("pseudocode", "unshuffle(n − 1, via, to, from)")},
    {0, phrasec("pseudocode", "pour(n, from, to):"), true},
    {1, phrasec("pseudocode", "if n = 0: return")},
    {1, phrasec("pseudocode", "move the top disc: from → to")},
    {1, phrasec("pseudocode", "pour(n − 1, from, to)")},
});
constexpr auto kClassicLoop = std::to_array<CodeLine>({
    {0, phrasec("pseudocode", "for step = 1 to 2^n − 1:")},
    {1, phrasec("pseudocode", "if step is odd:")},
    {2, phrasec("pseudocode", "move disc 1 on round its circle")},
    {1, phrasec("pseudocode", "else:")},
    {2, phrasec("pseudocode", "make the only other legal move")},
});
constexpr auto kRelaxedLoop = std::to_array<CodeLine>({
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

/// A call on one disc fewer. Its pegs are digits that pick from the caller's; with none, there is no call.
struct Inner {
  Procedure procedure = Procedure::hanoi;
  std::string_view pegs;
};

/// All procedures but Frame and Stewart's make a call, a move and a call, on consecutive lines.
struct Definition {
  std::string_view name;
  int moveLine = 0;
  Inner first;
  Inner last;
};

constexpr std::array kDefinitions{
    Definition{"hanoi", 3, {Procedure::hanoi, "021"}, {Procedure::hanoi, "210"}},
    Definition{"stewart", 1, {}, {}},
    Definition{"relaxed", 2, {Procedure::shuffle, "021"}, {Procedure::unshuffle, "210"}},
    Definition{"shuffle", 7, {Procedure::shuffle, "021"}, {Procedure::pour, "21"}},
    Definition{"unshuffle", 12, {Procedure::pour, "02"}, {Procedure::unshuffle, "210"}},
    Definition{"pour", 16, {}, {Procedure::pour, "01"}},
};

const Definition& definitionOf(const Call& call) { return kDefinitions[std::to_underlying(call.procedure)]; }

Count lengthOf(Procedure procedure, int discs, std::string_view pegs) {
  if (procedure == Procedure::pour) return discs;
  if (procedure == Procedure::relaxed) return hanoi::relaxedLength(discs);
  if (procedure == Procedure::shuffle || procedure == Procedure::unshuffle) return discs * (discs + 1) / 2;
  return discs == 1 ? 1 : hanoi::frameStewartLength(discs, static_cast<int>(pegs.size()));
}

std::string pick(std::string_view pegs, std::string_view digits) {
  std::string picked;
  for (const char digit : digits) picked += pegs[digit - '0'];
  return picked;
}

Text variable(std::string_view name, const StringPart& value) { return verbatim(concat(name, " = ", value.text())); }

}  // namespace

std::string Call::text() const {
  std::string text = concat(definitionOf(*this).name, "(", discs);
  for (const char peg : pegs) (text += ", ") += peg;
  return text + ")";
}

std::optional<Call> outermostCall(const hanoi::Task& task, const Solution& solution) {
  constexpr auto kMethods = std::to_array<std::string_view>({"classic", "frame-stewart", "relaxed"});
  const auto method = std::ranges::find(kMethods, solution.method);
  const hanoi::TaskAnalysis survey(task);
  if (method == kMethods.end() || !solution.plan || !survey.isTower) return std::nullopt;

  Call call{.procedure = static_cast<Procedure>(method - kMethods.begin()),
            .discs = survey.active,
            .pegs = letterName(survey.from()) + letterName(survey.to()),
            .length = solution.plan->length()};
  for (int peg = 0; peg < task.rules.pegs; ++peg) {
    if (hanoi::holds(survey.component, peg) && peg != survey.from() && peg != survey.to()) call.pegs += letterName(peg);
  }
  return call;
}

Body bodyOf(const Call& call) {
  const Definition& definition = definitionOf(call);
  Body body{.line = definition.moveLine};
  Count made = call.before;
  const auto addCall = [&](Procedure procedure, int discs, const std::string& pegs, int line) {
    if (discs == 0 || pegs.empty()) return;
    body.calls.push_back({procedure, discs, pegs, made, lengthOf(procedure, discs, pegs), line});
    made += body.calls.back().length;
  };

  if (call.procedure == Procedure::stewart && call.discs > 1) {
    const int parked = hanoi::frameStewartSplit(call.discs, static_cast<int>(call.pegs.size()));
    const std::string others = call.pegs.substr(3);
    addCall(call.procedure, parked, pick(call.pegs, "021") + others, 3);
    addCall(call.procedure, call.discs - parked, pick(call.pegs, "01") + others, 4);
    addCall(call.procedure, parked, pick(call.pegs, "210") + others, 5);
    return body;
  }
  addCall(definition.first.procedure, call.discs - 1, pick(call.pegs, definition.first.pegs), body.line - 1);
  body.move = made += 1;
  addCall(definition.last.procedure, call.discs - 1, pick(call.pegs, definition.last.pegs), body.line + 1);
  return body;
}

std::optional<Count> moveOn(const Plan& plan, const Timeline& timeline) {
  if (&timeline.plan() == &plan) return timeline.step();
  const auto* formula = dynamic_cast<const hanoi::FormulaPlan*>(&plan);
  return formula != nullptr ? formula->locate(timeline.position()) : std::nullopt;
}

Count moveLeftAt(const Plan& plan, const Timeline& timeline) {
  const auto* formula = dynamic_cast<const hanoi::FormulaPlan*>(&plan);
  Count move;
  Count on;
  for (Count off = timeline.step(); formula != nullptr && off - on > 1;) {
    const Count middle = (on + off) / 2;
    const std::optional<Count> found = formula->locate(timeline.plan().positionAfter(middle));
    (found ? on : off) = middle;
    move = found.value_or(move);
  }
  return move;
}

std::vector<Call> stackAt(const Call& outermost, const Count& move) {
  std::vector<Call> stack{outermost};
  for (std::size_t depth = 0; depth < stack.size(); ++depth) {
    for (Call& call : bodyOf(stack[depth]).calls) {
      if (call.makes(move)) stack.push_back(std::move(call));
    }
  }
  return stack;
}

Listing recursiveListing(std::span<const Call> stack, const Count& move) {
  Listing listing{.lines = kClassic, .current = move == 0 ? 0 : definitionOf(stack.back()).moveLine};
  if (stack.front().procedure == Procedure::stewart) listing.lines = kStewart;
  if (stack.front().procedure == Procedure::relaxed) listing.lines = kRelaxed;
  for (const Call& call : stack.subspan(1)) listing.waiting.push_back(call.calledAt);
  return listing;
}

Listing loopListing(std::span<const Call> stack, const Count& move) {
  const Call& whole = stack.front();
  Listing listing{.lines = kRelaxedLoop, .variables = {variable("n", whole.discs)}};
  const auto show = [&listing](Text text) { listing.variables.push_back(std::move(text)); };
  if (whole.procedure == Procedure::hanoi) {
    listing.lines = kClassicLoop;
    const std::string circle = pick(whole.pegs, whole.discs % 2 == 0 ? "021" : "012");
    show(trc("pseudocode", "circle = {pegs}", concat(circle[0], " → ", circle[1], " → ", circle[2], " → ", circle[0])));
    if (move == 0) return listing;
    listing.current = move.bit(0) ? 2 : 4;
    show(trc("pseudocode", "step = {number}", move));
    return listing;
  }

  show(trc("pseudocode", "from, to, via = {pegs}", concat(whole.pegs[0], ", ", whole.pegs[1], ", ", whole.pegs[2])));
  listing.current = move == 0 ? 0 : 7;
  // A round of the outer loops is the innermost call that isn't a pour, and the inner loop counts the pours below it.
  const auto pours = static_cast<int>(std::ranges::count(stack, Procedure::pour, &Call::procedure));
  const Call& round = stack[stack.size() - 1 - pours];
  if (&round == &whole) return listing;
  const bool shuffling = round.procedure == Procedure::shuffle;
  listing.current = shuffling ? (pours > 0 ? 5 : 3) : (pours > 0 ? 11 : 12);
  show(trc("pseudocode", "pile, other = {pegs}", concat(round.pegs[shuffling ? 1 : 0], ", ", round.pegs[2])));
  show(variable("d", round.discs));
  if (pours > 0) show(variable("i", pours));
  return listing;
}

}  // namespace stackyard::figures
