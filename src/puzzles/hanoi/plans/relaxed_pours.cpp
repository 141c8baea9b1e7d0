#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

#include "puzzles/hanoi/graph.hpp"
#include "puzzles/hanoi/plans/constructions.hpp"
#include "puzzles/hanoi/plans/pour_plan.hpp"

namespace stackyard::hanoi {
namespace {

int heightOf(const Stack& stack) { return static_cast<int>(stack.size()); }

/// The relaxed shuffle with more than two pegs to deal on. A disc can leave the tower only for an empty peg, so
/// small piles are poured together often and large ones seldom.
class PileDealer {
 public:
  PileDealer(PourPlan& plan, int source, int mostDiscs, int mostPegs)
      : plan_(plan), source_(source), firstPile_(mostPegs + 1) {
    std::vector<std::int64_t> onFewer;
    for (int pegs = 2; pegs <= mostPegs; ++pegs) {
      std::vector<int>& first = firstPile_[pegs];
      first.resize(mostDiscs + 1);
      std::vector<std::int64_t> moves(mostDiscs + 1);
      for (int discs = 1; discs <= mostDiscs; ++discs) {
        const auto cost = [&](int pile) {
          return moves[pile - 1] + pile + (pile == discs ? 0 : onFewer[discs - pile]);
        };
        // Both terms are convex, so the best first pile grows by at most one.
        const int before = first[discs - 1];
        first[discs] = pegs == 2 || before == 0 || cost(before + 1) < cost(before) ? before + 1 : before;
        moves[discs] = cost(first[discs]);
      }
      onFewer = std::move(moves);
    }
  }

  /// Deals the top discs on the empty `pegs`, of which `keptFree` is empty again afterwards.
  void deal(int discs, PegSet pegs, int keptFree) {
    while (discs > 0) {
      const int pile = std::countr_zero(pegs & ~only(keptFree));
      const int height = firstPile_[std::popcount(pegs)][discs];
      deal(height - 1, pegs, pile);
      add({source_, pile, 1});
      for (const int peg : pegsIn(pegs & ~only(pile))) add({peg, pile, heightOf(plan_.lastPosition()[peg])});
      discs -= height;
      pegs &= ~only(pile);
    }
  }

  [[nodiscard]] const std::vector<Pour>& pours() const { return pours_; }

 private:
  void add(Pour pour) {
    plan_.add(pour);
    pours_.push_back(pour);
  }

  PourPlan& plan_;
  int source_;
  /// By the numbers of pegs and discs.
  std::vector<std::vector<int>> firstPile_;
  std::vector<Pour> pours_;
};

/// A pile whose bottom disc is its largest, and an empty peg beside it.
struct PileSorter {
  PourPlan& plan;
  int pile;
  int empty;

  [[nodiscard]] const Stack& stack(int peg) const { return plan.lastPosition()[peg]; }

  /// Takes over all but the lowest `kept` discs of a peg. The pile changes pegs for each new largest disc.
  void collect(int peg, int kept) {
    while (heightOf(stack(peg)) > kept) {
      if (!stack(pile).empty() && stack(peg).back() < stack(pile).front()) {
        plan.add({peg, pile, 1});
      } else {
        plan.add({peg, empty, 1});
        plan.add({pile, empty, heightOf(stack(pile))});
        std::swap(pile, empty);
      }
    }
  }

  /// Digs out a disc and sets it on `peg`, whose bottom disc is the largest of all, so that anything may wait there.
  void deliver(Item disc, int peg) {
    const Stack& discs = stack(pile);
    const bool isBottom = disc == discs.front() && discs.size() > 1;
    // The next largest must take over as the bottom disc.
    const auto dug = isBottom ? std::max_element(discs.begin() + 1, discs.end()) : std::ranges::find(discs, disc);
    const auto above = static_cast<int>(discs.end() - dug) - 1;
    if (above == 0 && !isBottom) {
      plan.add({pile, peg, 1});
      return;
    }
    plan.add({pile, peg, above});
    plan.add({pile, empty, 1});
    if (isBottom) {
      plan.add({pile, empty, heightOf(stack(pile)) - 1});
      std::swap(pile, empty);
    }
    plan.add({peg, pile, above});
    plan.add({empty, peg, 1});
  }
};

/// How often the largest disc so far changes, going down a stack to just above its bottom.
int recordsIn(const Stack& stack) {
  int records = 0;
  Item largest = 0;
  for (auto disc = stack.rbegin(); disc + 1 != stack.rend(); ++disc) {
    records += *disc > largest ? 1 : 0;
    largest = std::max(largest, *disc);
  }
  return records;
}

bool isRelaxedAndComplete(const Rules& rules) { return rules.rule == Rule::relaxed && rules.isComplete(); }

}  // namespace

PlanPointer relaxedPilesPlan(const TaskAnalysis& analysis) {
  const Task& task = analysis.task;
  if (!isRelaxedAndComplete(task.rules) || !analysis.isTower || task.rules.pegs == 3) return nullptr;
  const int from = analysis.from();
  const int to = analysis.to();
  const auto plan = std::make_shared<PourPlan>(task.start);
  plan->begin(phrasec("phase", "Shuffle"));
  PileDealer dealer(*plan, from, task.discs - 1, task.rules.pegs - 1);
  dealer.deal(task.discs - 1, firstPegs(task.rules.pegs) & ~only(from), to);
  plan->begin(phrasec("phase", "Move the largest disc"));
  plan->add({from, to, 1});
  plan->begin(phrasec("phase", "Unshuffle"));
  const auto mirrored = [=](int peg) { return peg == from ? to : peg == to ? from : peg; };
  std::for_each(dealer.pours().rbegin(), dealer.pours().rend(),
                [&](const Pour& pour) { plan->add({mirrored(pour.to), mirrored(pour.from), pour.discs}); });
  return plan;
}

PlanPointer relaxedSortPlan(const TaskAnalysis& analysis) {
  const Task& task = analysis.task;
  if (!isRelaxedAndComplete(task.rules)) return nullptr;
  const int from = analysis.from();
  const int to = analysis.to();
  const PegSet all = firstPegs(task.rules.pegs);
  const auto plan = std::make_shared<PourPlan>(task.start);

  plan->begin(phrasec("phase", "Pile up on the largest disc"));
  for (const int peg : pegsIn(all & ~only(from))) plan->add({peg, from, heightOf(task.start[peg])});
  // The goal, piled up in the same way.
  Stack wanted = task.goal[to];
  for (const int peg : pegsIn(all & ~only(to)))
    wanted.insert(wanted.end(), task.goal[peg].rbegin(), task.goal[peg].rend());

  plan->begin(phrasec("phase", "Shuffle"));
  const Stack piled = plan->lastPosition()[from];
  const std::vector<int> spares = pegsIn(all & ~only(from) & ~only(to));
  PileSorter sorter{.plan = *plan, .pile = spares[0], .empty = from == to ? spares[1] : to};
  const int kept = from == to ? static_cast<int>(std::ranges::mismatch(piled, wanted).in1 - piled.begin()) : 1;
  if (from != to && recordsIn(piled) % 2 == 1) std::swap(sorter.pile, sorter.empty);
  sorter.collect(from, kept);
  if (from != to) {
    plan->begin(phrasec("phase", "Move the largest disc"));
    plan->add({from, to, 1});
    sorter.empty = from;
  }

  plan->begin(phrasec("phase", "Sort"));
  for (const Item disc : std::span(wanted).subspan(kept)) sorter.deliver(disc, to);
  plan->begin(phrasec("phase", "Deal out the goal"));
  for (int peg = task.rules.pegs - 1; peg >= 0; --peg) {
    if (peg != to) plan->add({to, peg, heightOf(task.goal[peg])});
  }
  return plan;
}

}  // namespace stackyard::hanoi
