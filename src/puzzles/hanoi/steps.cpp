#include "puzzles/hanoi/steps.hpp"

#include <set>
#include <utility>

#include "core/ranges.hpp"
#include "puzzles/hanoi/words.hpp"

namespace stackyard::hanoi {
namespace {

/// Lifts and lands the discs of a step one by one, and puts them all back if a rule is broken.
class StepApplier {
 public:
  StepApplier(const Rules& rules, Position& position, std::span<Move> step)
      : rules_(rules), position_(position), step_(step) {}

  std::optional<Refusal> takeStep() {
    // Only simultaneous moves have several discs in the air at once.
    const bool together = rules_.parallel == Parallel::simultaneous;
    while (landed_ < step_.size()) {
      const bool lifting = together ? lifted_ < step_.size() : lifted_ == landed_;
      if (auto refusal = lifting ? lift() : land()) {
        putBack();
        return refusal;
      }
    }
    return std::nullopt;
  }

 private:
  std::optional<Refusal> lift() {
    Move& move = step_[lifted_];
    if (move.from == kUnstated) move.from = stackHolding(position_, move.item);
    if (move.from == kUnstated || move.to == kUnstated) {
      return Refusal{"incomplete", kIncompleteMove, move};
    }
    if (auto refusal = clash(move)) return refusal;
    Stack& source = position_[move.from];
    if (source.empty()) {
      return Refusal{"empty-stack", capitalized(tr("{peg} is empty.", named(kPegNoun, letterName(move.from)))), move};
    }
    if (move.item != kUnstated && move.item != source.back()) return notOnTop(move);
    move.item = source.back();
    if (move.from == move.to) return Refusal{"same-stack", kSamePeg, move};
    if (rules_.parallel == Parallel::batch && contains(step_.first(lifted_), move.item, &Move::item)) {
      return Refusal{"moved-twice", capitalized(message(kMovedTwice, {named(kDiscNoun, move.item)})), move};
    }
    if (!rules_.allows(move.from, move.to)) {
      return Refusal{"no-arc", message(kNoArc, {letterName(move.from), letterName(move.to)}), move};
    }
    source.pop_back();
    ++lifted_;
    return std::nullopt;
  }

  std::optional<Refusal> land() {
    const Move& move = step_[landed_];
    if (const Item obstacle = rules_.obstacle(position_[move.to], move.item); obstacle != kUnstated) {
      return Refusal{"too-large",
                     tr("Disc {disc} can't go on peg {peg}, which holds disc {obstacle}: {rule}.", move.item,
                        letterName(move.to), obstacle, landingRuleInWords(rules_)),
                     move, obstacle};
    }
    position_[move.to].push_back(move.item);
    ++landed_;
    return std::nullopt;
  }

  void putBack() {
    while (lifted_ > 0) {
      const bool landedLast = rules_.parallel == Parallel::simultaneous ? landed_ > 0 : landed_ == lifted_;
      if (landedLast) {
        position_[step_[--landed_].to].pop_back();
      } else {
        const Move& move = step_[--lifted_];
        position_[move.from].push_back(move.item);
      }
    }
  }

  /// Whether the move uses a peg that the step's earlier moves have taken.
  [[nodiscard]] std::optional<Refusal> clash(const Move& move) const {
    if (rules_.parallel == Parallel::batch) return std::nullopt;
    for (const Move& earlier : step_.first(lifted_)) {
      if (rules_.parallel == Parallel::disjoint) {
        for (const int peg : {move.from, move.to}) {
          if (peg != earlier.from && peg != earlier.to) continue;
          return Refusal{"shared-peg",
                         tr("Two moves of one step can't both use {peg}.", named(kPegNoun, letterName(peg))), move};
        }
      } else if (earlier.from == move.from) {
        return Refusal{"two-lifted", message(kTwoLifted, {letterName(move.from)}), move};
      } else if (earlier.to == move.to) {
        return Refusal{"two-landed", message(kTwoLanded, {letterName(move.to)}), move};
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] Refusal notOnTop(const Move& move) const {
    const Item top = position_[move.from].back();
    const std::string peg = letterName(move.from);
    return {"not-on-top",
            stackHolding(position_, move.item) == move.from
                ? tr("Disc {disc} lies under disc {top} on peg {peg}: only a top disc may move.", move.item, top, peg)
                : tr("Disc {disc} isn't on peg {peg}, whose top disc is {top}.", move.item, peg, top),
            move, top};
  }

  const Rules& rules_;
  Position& position_;
  std::span<Move> step_;
  std::size_t lifted_ = 0;
  std::size_t landed_ = 0;
};

/// Lists steps by adding one move at a time.
class StepLister {
 public:
  StepLister(const Rules& rules, Position position, std::size_t most)
      : rules_(rules), position_(std::move(position)), most_(most) {}

  std::vector<Step> list() && {
    if (rules_.parallel == Parallel::batch) {
      listBatches();
    } else {
      const int mostMoves = rules_.parallel == Parallel::none ? 1 : rules_.pegs;
      for (int moves = 1; moves <= mostMoves; ++moves) chooseSources(0, moves);
    }
    return std::move(steps_);
  }

 private:
  [[nodiscard]] bool full() const { return steps_.size() >= most_; }
  [[nodiscard]] bool fits(const Move& move) const {
    return rules_.allows(move.from, move.to) && rules_.obstacle(position_[move.to], move.item) == kUnstated;
  }

  void chooseSources(int firstPeg, int wanted) {
    if (wanted == 0) {
      PegSet taken = 0;
      for (const Move& move : step_) taken |= rules_.parallel == Parallel::simultaneous ? 0 : only(move.from);
      chooseTargets(0, taken);
      return;
    }
    for (int peg = firstPeg; peg < rules_.pegs && !full(); ++peg) {
      if (position_[peg].empty()) continue;
      step_.push_back({.from = peg, .item = position_[peg].back()});
      position_[peg].pop_back();
      chooseSources(peg + 1, wanted - 1);
      position_[peg].push_back(step_.back().item);
      step_.pop_back();
    }
  }

  void chooseTargets(std::size_t index, PegSet taken) {
    if (index == step_.size()) {
      steps_.push_back(step_);
      return;
    }
    for (int peg = 0; peg < rules_.pegs && !full(); ++peg) {
      step_[index].to = peg;
      if (!holds(taken, peg) && fits(step_[index])) chooseTargets(index + 1, taken | only(peg));
    }
  }

  void listBatches() {
    extendBatch({});
    for (std::size_t next = 0; next < steps_.size() && !full(); ++next) extendBatch(Step(steps_[next]));
  }

  void extendBatch(const Step& batch) {
    for (const Move& move : batch) carry(move.from, move.to);
    for (int from = 0; from < rules_.pegs; ++from) {
      if (position_[from].empty() || contains(batch, from, &Move::to)) continue;
      for (int to = 0; to < rules_.pegs && !full(); ++to) {
        const Move move{.from = from, .to = to, .item = position_[from].back()};
        if (!fits(move)) continue;
        Step longer = batch;
        longer.push_back(move);
        if (outcomes_.insert(arrivals(longer)).second) steps_.push_back(std::move(longer));
      }
    }
    std::for_each(batch.rbegin(), batch.rend(), [this](const Move& move) { carry(move.to, move.from); });
  }

  /// Batches that land the same discs in the same order on each peg lead to the same position.
  [[nodiscard]] Position arrivals(const Step& batch) const {
    Position landed(rules_.pegs);
    for (const Move& move : batch) landed[move.to].push_back(move.item);
    return landed;
  }

  void carry(int from, int to) {
    position_[to].push_back(position_[from].back());
    position_[from].pop_back();
  }

  const Rules& rules_;
  Position position_;
  std::size_t most_;
  Step step_;
  std::vector<Step> steps_;
  std::set<Position> outcomes_;
};

}  // namespace

std::optional<Refusal> applyStep(const Rules& rules, Position& position, std::span<Move> step) {
  return StepApplier(rules, position, step).takeStep();
}

std::vector<Step> listSteps(const Rules& rules, const Position& position, std::size_t most) {
  return StepLister(rules, position, most).list();
}

}  // namespace stackyard::hanoi
