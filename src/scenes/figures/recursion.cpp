#include "scenes/figures/recursion.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/characters.hpp"
#include "puzzles/hanoi/lengths.hpp"
#include "puzzles/hanoi/plans/formula_plan.hpp"
#include "puzzles/hanoi/task_analysis.hpp"
#include "scenes/hanoi/board.hpp"

namespace stackyard::figures {
namespace {

/// A call, whose pegs are digits that pick from the caller's, or with no pegs a move.
struct Statement {
  Procedure procedure = Procedure::hanoi;
  std::string_view pegs;
};

/// `head` and `body` index `Program::statements`. The base case follows the head.
struct Definition {
  std::string_view name;
  int head = 0;
  int body = 0;
  std::size_t size = 3;
  std::array<Statement, 3> statements;
};

constexpr std::array kDefinitions{
    Definition{"hanoi", 0, 2, 3, {{{Procedure::hanoi, "021"}, {}, {Procedure::hanoi, "210"}}}},
    Definition{
        "stewart", 0, 2, 3, {{{Procedure::stewart, "021"}, {Procedure::stewart, "01"}, {Procedure::stewart, "210"}}}},
    Definition{"relaxed", 14, 15, 3, {{{Procedure::shuffle, "021"}, {}, {Procedure::unshuffle, "210"}}}},
    Definition{"shuffle", 4, 6, 3, {{{Procedure::shuffle, "021"}, {}, {Procedure::pour, "21"}}}},
    Definition{"unshuffle", 9, 11, 3, {{{Procedure::pour, "02"}, {}, {Procedure::unshuffle, "210"}}}},
    Definition{"pour", 0, 2, 2, {{{}, {Procedure::pour, "01"}}}},
};

const Definition& definitionOf(const Invocation& call) { return kDefinitions[std::to_underlying(call.procedure)]; }

bool isBaseCase(const Invocation& call) { return call.discs == (call.procedure == Procedure::stewart ? 1 : 0); }

/// How many calls and moves it makes itself, unless it is a base case.
std::size_t bodySize(const Invocation& call) { return isBaseCase(call) ? 0 : definitionOf(call).size; }

/// Nothing if that statement of its body is a move.
std::optional<Invocation> calleeAt(const Invocation& caller, std::size_t index) {
  const Statement& statement = definitionOf(caller).statements[index];
  if (statement.pegs.empty()) return std::nullopt;
  Invocation callee{statement.procedure, caller.discs - 1, ""};
  for (const char digit : statement.pegs) callee.pegs += caller.pegs[digit - '0'];
  if (caller.procedure == Procedure::stewart) {
    const int parked = hanoi::frameStewartSplit(caller.discs, static_cast<int>(caller.pegs.size()));
    callee.discs = index == 1 ? caller.discs - parked : parked;
    callee.pegs += caller.pegs.substr(3);
  }
  return callee;
}

Count movesOf(const Invocation& call) {
  const int discs = call.discs;
  if (call.procedure == Procedure::pour || discs <= 1) return discs;
  if (call.procedure == Procedure::relaxed) return hanoi::relaxedLength(discs);
  if (call.procedure >= Procedure::shuffle) return discs * (discs + 1) / 2;
  return hanoi::frameStewartLength(discs, static_cast<int>(call.pegs.size()));
}

/// Each call is entered, makes a move or finds itself a base case, and returns. Only Frame–Stewart has calls that do
/// neither: (moves − 1) / 2 of them.
Count eventsOf(const Invocation& call, Count moves) {
  if (call.procedure == Procedure::stewart) return std::move(moves) * 4 - 1;
  if (call.procedure == Procedure::hanoi) return std::move(moves) * 6 + 3;
  const int baseCases = call.procedure == Procedure::relaxed ? 2 * call.discs
                        : call.procedure == Procedure::pour  ? 1
                                                             : call.discs + 1;
  return (std::move(moves) + baseCases) * 3;
}

}  // namespace

Invocation Invocation::of(const Call& call) {
  const auto definition = std::ranges::find(kDefinitions, call.name, &Definition::name);
  Invocation invocation{static_cast<Procedure>(definition - kDefinitions.begin()), call.id, ""};
  for (const char character : call.arguments) {
    if (isCapitalLetter(character)) invocation.pegs += character;
  }
  return invocation;
}

std::string_view Invocation::name() const { return definitionOf(*this).name; }

std::string Invocation::arguments(std::string_view quote, std::string_view stringQuote) const {
  const bool joinsSpare = procedure == Procedure::stewart;
  std::string text = std::to_string(discs);
  for (const char peg : std::string_view(pegs).substr(0, joinsSpare ? 2 : 3)) {
    (text.append(", ").append(quote) += peg).append(quote);
  }
  if (!joinsSpare) return text;
  if (pegs.size() == 2) stringQuote = "\"";
  return concat(text, ", ", stringQuote, pegs.substr(2), stringQuote);
}

std::optional<Invocation> recursionOf(const Puzzle& puzzle, const Solution& solution) {
  constexpr auto kMethods = std::to_array<std::string_view>({"classic", "frame-stewart", "relaxed"});
  const auto method = std::ranges::find(kMethods, solution.method);
  const hanoi::Hanoi* towers = hanoi::towersIn(puzzle);
  if (towers == nullptr || method == kMethods.end() || !solution.plan) return std::nullopt;
  const hanoi::TaskAnalysis analysis(towers->task());
  if (!analysis.isTower) return std::nullopt;

  Invocation whole{.procedure = static_cast<Procedure>(method - kMethods.begin()),
                   .discs = analysis.active,
                   .pegs = letterName(analysis.from()) + letterName(analysis.to())};
  for (int peg = 0; peg < towers->rules().pegs; ++peg) {
    if (hanoi::holds(analysis.component, peg) && peg != analysis.from() && peg != analysis.to()) {
      whole.pegs += letterName(peg);
    }
  }
  return whole;
}

Call RecursionTrace::callOf(const Invocation& invocation, Count firstEvent, Count stepsBefore) const {
  Call call{.name = std::string(invocation.name()),
            .arguments = invocation.arguments(),
            .firstEvent = std::move(firstEvent),
            .stepsBefore = std::move(stepsBefore),
            .stepsAfter = movesOf(invocation),
            .line = lines_[definitionOf(invocation).head],
            .calledAt = lines_.back(),
            .id = invocation.discs};
  call.lastEvent = eventsOf(invocation, call.stepsAfter) + call.firstEvent - 1;
  call.stepsAfter += call.stepsBefore;
  return call;
}

Call RecursionTrace::outermost() const { return callOf(whole_, 0, 0); }

int RecursionTrace::depth() const { return whole_.discs + (whole_.procedure == Procedure::stewart ? 0 : 1); }

std::optional<Call> RecursionTrace::innerCall(const Call& caller, const Count& event) const {
  const Invocation outer = Invocation::of(caller);
  Count first = caller.firstEvent + 1;
  Count steps = caller.stepsBefore;
  for (std::size_t index = 0; index < bodySize(outer); ++index) {
    const std::optional<Invocation> callee = calleeAt(outer, index);
    const Count moves = callee ? movesOf(*callee) : 1;
    Count next = (callee ? eventsOf(*callee, moves) : 1) + first;
    if (callee && event < next) {
      Call call = callOf(*callee, std::move(first), std::move(steps));
      call.calledAt = lines_[definitionOf(outer).body + index];
      call.depth = caller.depth + 1;
      return call;
    }
    first = std::move(next);
    steps += moves;
  }
  return std::nullopt;
}

Count RecursionTrace::eventOfStep(const Count& step) const {
  if (step > movesOf(whole_)) return size() - 1;
  Count event;
  Count left = step;
  Invocation call = whole_;
  for (std::size_t index = 0; left > 0;) {
    std::optional<Invocation> callee = isBaseCase(call) ? std::nullopt : calleeAt(call, index++);
    const Count moves = callee ? movesOf(*callee) : 1;
    if (callee && left <= moves) {
      call = std::move(*callee);
      index = 0;
      event += 1;
    } else {
      event += callee ? eventsOf(*callee, moves) : 1;
      left -= moves;
    }
  }
  return event;
}

CallEvent RecursionTrace::ownEvent(const Call& call, const Count& /*event*/) const {
  const Invocation own = Invocation::of(call);
  const Definition& definition = definitionOf(own);
  if (isBaseCase(own)) {
    const auto kind = own.discs == 0 ? CallEvent::Kind::baseCase : CallEvent::Kind::move;
    return {kind, lines_[definition.head + 1], call.stepsAfter};
  }
  const std::optional<Invocation> before = calleeAt(own, 0);
  return {CallEvent::Kind::move, lines_[definition.body + (before ? 1 : 0)],
          call.stepsBefore + (before ? movesOf(*before) : 0) + 1};
}

std::vector<Item> RecursionTrace::itemsOf(const Call& call, const Plan& plan) const {
  const Invocation own = Invocation::of(call);
  Stack source = plan.positionAfter(call.stepsBefore)[own.pegs[0] - 'A'];
  source.erase(source.begin(), source.end() - own.discs);
  return source;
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

}  // namespace stackyard::figures
