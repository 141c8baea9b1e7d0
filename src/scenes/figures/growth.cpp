#include "scenes/figures/growth.hpp"

#include <cmath>

#include "core/text.hpp"
#include "puzzles/hanoi/lengths.hpp"
#include "scenes/hanoi/board.hpp"

namespace stackyard::figures {

using hanoi::Parallel;

constexpr std::array<RuleSet, kRuleSetCount> kRuleSets{
    RuleSet{.title = phrase("Classic"), .formula = "T(n) = 2 T(n − 1) + 1", .shortest = hanoi::classicLength},
    RuleSet{.title = phrase("Relaxed"),
            .rule = hanoi::Rule::relaxed,
            .formula = "T(n) = T(n − 1) + 2 (n − 1)",
            .shortest = [](int discs) { return Count(hanoi::relaxedLength(discs)); }},
    RuleSet{.title = phrase("Four pegs"),
            .pegs = 4,
            .formula = "T(n) = min 2 T(n − k) + 2^k − 1",
            .shortest = [](int discs) { return hanoi::frameStewartLength(discs, 4); }},
    RuleSet{.title = phrase("Disjoint, four pegs"),
            .shortTitle = phrase("Disjoint"),
            .pegs = 4,
            .parallel = Parallel::disjoint},
    RuleSet{.title = phrase("Simultaneous"),
            .parallel = Parallel::simultaneous,
            .formula = "T(n) = 2 T(n − 2) + 1, n ≥ 4",
            .shortest = hanoi::simultaneousLength},
    RuleSet{.title = phrase("Batch"),
            .parallel = Parallel::batch,
            .formula = "T(n) = 2 T(n − 1)",
            .shortest = hanoi::batchLength},
};

Text RuleSet::recurrence() const { return formula.empty() ? tr("By construction: an upper bound") : verbatim(formula); }

std::shared_ptr<const Puzzle> RuleSet::puzzle(int discs) const {
  return hanoi::Hanoi::kFamily.open(
      {{hanoi::kDiscs.name, concat(discs)},
       {hanoi::kPegs.name, concat(pegs)},
       {hanoi::kRule.name, choicesOf(hanoi::kRule)[std::to_underlying(rule)]},
       {hanoi::kParallel.name, choicesOf(hanoi::kParallel)[std::to_underlying(parallel)]}});
}

std::optional<int> ruleSetOf(const Puzzle& puzzle) {
  const auto* towers = hanoi::towersIn(puzzle);
  for (int index = 0; towers != nullptr && index < kRuleSetCount; ++index) {
    const RuleSet& set = kRuleSets[index];
    const hanoi::Rules rules{
        .rule = set.rule, .parallel = set.parallel, .pegs = set.pegs, .arcs = hanoi::completeArcs(set.pegs)};
    if (towers->rules() == rules) return index;
  }
  return std::nullopt;
}

Growth::Growth(int mostDiscs)
    : mostDiscs_(mostDiscs), disjoint_(store_, Parallel::disjoint, mostDiscs, 4), steps_(kRuleSetCount) {}

bool Growth::extend() {
  const int discs = static_cast<int>(steps_.size()) / kRuleSetCount;
  if (discs > mostDiscs_) return false;
  for (const RuleSet& set : kRuleSets) {
    steps_.push_back(set.shortest != nullptr
                         ? set.shortest(discs)
                         : disjoint_.transfer(discs, hanoi::firstPegs(4), 0, 3).transfer->size.steps);
  }
  return true;
}

Text durationInWords(const Count& seconds) {
  struct Unit {
    /// Always of two or more, perhaps with a fraction.
    Phrase amount;
    double seconds;
  };
  constexpr double kYear = 365.25 * 86'400;
  constexpr std::array kUnits{Unit{phrase("{amount} billion years"), 1e9 * kYear},
                              Unit{phrase("{amount} million years"), 1e6 * kYear},
                              Unit{phrase("{amount} years"), kYear},
                              Unit{phrase("{amount} days"), 86'400},
                              Unit{phrase("{amount} hours"), 3600},
                              Unit{phrase("{amount} minutes"), 60}};
  const double logYears = seconds == 0 ? 0 : seconds.log10() - std::log10(kYear);
  if (logYears >= 12) {
    // Rounding may carry into the exponent.
    const double exponent = std::floor(logYears - std::log10(0.995));
    return tr("{factor} × 10^{exponent} years", readable(std::pow(10, logYears - exponent), 1), decimal(exponent, 0));
  }
  for (const Unit& unit : kUnits) {
    const double amount = seconds.toDouble() / unit.seconds;
    if (amount < 2) continue;
    return message(unit.amount, {amount < 10 ? readable(amount, 1) : readable(Count::fromDouble(std::round(amount)))});
  }
  return trn("{count} second", "{count} seconds", seconds);
}

}  // namespace stackyard::figures
