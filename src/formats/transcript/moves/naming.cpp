#include "formats/transcript/moves/naming.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/ranges.hpp"
#include "core/strings.hpp"
#include "formats/transcript/moves/natural_order.hpp"
#include "formats/transcript/text/lexicon.hpp"

namespace stackyard::transcript {
namespace {

using Use = PegLabels::Use;

/// More different labels than any bay has stacks: the rest name none.
constexpr std::size_t kMostLabels = 128;

/// Each peg's first label, or nothing for a peg that has none.
std::vector<std::string> namesByPeg(const PegLabels& labels, int stacks) {
  std::vector<std::string> names(stacks);
  for (const Use& use : labels.uses) {
    if (use.peg < stacks && names[use.peg].empty()) names[use.peg] = use.spelling;
  }
  return names;
}

/// "A, B, C", or "foo as A, bar as C" where the names aren't all there or aren't ours.
Text namesInWords(const std::vector<std::string>& names) {
  const bool whole = !contains(names, "");
  Texts parts;
  for (int peg = 0; peg < std::ssize(names); ++peg) {
    if (names[peg].empty()) continue;
    const bool plain = whole || lowercase(names[peg]) == lowercase(letterName(peg));
    parts.push_back(plain ? verbatim(names[peg]) : tr("{name} as {peg}", names[peg], letterName(peg)));
  }
  return withCommas(parts);
}

Naming numberedFrom(int first, PegLabels labels, int stacks, int stride = 1) {
  constexpr int kMostSpelt = 5;
  for (Use& use : labels.uses) {
    use.peg = use.number >= first ? std::min((use.number - first) / stride, kNoSuchStack) : kNoSuchStack;
  }
  std::vector<std::string> names(stacks);
  for (int peg = 0; peg < stacks; ++peg) names[peg] = concat(first + peg * stride);
  return {.labels = std::move(labels),
          .words = stacks <= kMostSpelt ? withCommas(eachVerbatim(names))
                                        : trc("range", "{first} to {last}", names.front(), names.back()),
          .request = stride == 1 ? std::vector{names.front()} : names};
}

/// 10, 20, 30, or the codes of A, B and C.
std::optional<Naming> evenlySpaced(const PegLabels& labels, int stacks) {
  if (std::ssize(labels.uses) != stacks || stacks < 3) return std::nullopt;
  std::vector<Use> sorted = labels.uses;
  std::ranges::sort(sorted, {}, &Use::number);
  const int stride = sorted[1].number - sorted[0].number;
  const auto uneven = [stride](const Use& low, const Use& high) { return high.number - low.number != stride; };
  if (stride == 0 || sorted[0].number <= stacks || std::ranges::adjacent_find(sorted, uneven) != sorted.end())
    return std::nullopt;
  return numberedFrom(sorted[0].number, labels, stacks, stride);
}

std::vector<Naming> nameNumbers(const PegLabels& labels, const MoveBuilder& build, Replayer& replayer) {
  constexpr int kBeyondChance = 4;
  if (auto spaced = evenlySpaced(labels, replayer.stacks())) return {*std::move(spaced)};
  const Naming zero = numberedFrom(0, labels, replayer.stacks());
  const Naming one = numberedFrom(1, labels, replayer.stacks());
  const auto fits = [&replayer](const Naming& naming) {
    return std::ranges::all_of(naming.labels.uses, [&replayer](const Use& use) { return use.peg < replayer.stacks(); });
  };
  const TrialReplay ofZero = replayer.tryMoves(build(zero.labels));
  if (ofZero.solves && !fits(one)) return {zero};
  const TrialReplay ofOne = replayer.tryMoves(build(one.labels));
  if (fits(zero) != fits(one)) {
    // One stray number mustn't outweigh a start that only the other numbering can move from.
    const auto& [fitting, stray] = fits(zero) ? std::tie(ofZero, ofOne) : std::tie(ofOne, ofZero);
    const bool overruled = fitting.opening == 0 && stray.opening > 0 && stray.illegal <= fitting.illegal;
    return {fits(zero) != overruled ? zero : one};
  }
  if (ofZero.opening == 0 || ofOne.opening == 0) return {ofZero.opening > 0 ? zero : one};
  if (!fits(zero)) return {ofZero.illegal < ofOne.illegal ? zero : one};
  if (ofZero.solves != ofOne.solves) {
    const TrialReplay& other = ofZero.solves ? ofOne : ofZero;
    if (other.illegal > 0 || other.legal >= kBeyondChance) return {ofZero.solves ? zero : one};
  }
  return {ofZero.solves ? zero : one, ofZero.solves ? one : zero};
}

/// Gives the labels without a peg the free pegs, in the order that takes the list furthest and nearest to the goal.
class PegAssigner {
 public:
  PegAssigner(PegLabels& labels, const MoveBuilder& build, Replayer& replayer)
      : labels_(labels), build_(build), replayer_(replayer) {
    for (int peg = 0; peg < replayer.stacks(); ++peg) {
      if (!contains(labels.uses, peg, &Use::peg)) free_.push_back(peg);
    }
    for (Use& use : labels.uses) {
      if (use.peg == kUnstated) open_.push_back(&use);
    }
    // If there are more names than free pegs, the rarest get none.
    if (open_.size() > free_.size()) std::ranges::stable_sort(open_, std::greater(), &Use::count);
  }

  /// Whether there was anything to choose.
  bool choose() {
    constexpr std::size_t kTryAll = 4;
    constexpr std::size_t kTrySwaps = 10;
    best_ = free_;
    if (!open_.empty() && free_.size() > 1 && free_.size() <= kTrySwaps) {
      merit_ = meritOf(free_);
      while (free_.size() <= kTryAll ? tryNextOrder() : trySwaps()) {
      }
    }
    assign(best_);
    return !open_.empty() && free_.size() > 1;
  }

 private:
  using Merit = std::tuple<bool, int, Count>;

  void assign(const std::vector<int>& pegs) {
    for (std::size_t i = 0; i < open_.size(); ++i) open_[i]->peg = i < pegs.size() ? pegs[i] : kNoSuchStack;
  }

  Merit meritOf(const std::vector<int>& pegs) {
    assign(pegs);
    const std::vector<RawMove> moves = build_(labels_);
    const TrialReplay trial = replayer_.tryMoves(moves);
    const Count left = replayer_.puzzleFor(moves).startingAt(trial.reached)->construct().lowerBound;
    return {trial.solves, trial.opening, Count(0) - left};
  }

  bool improvesOnBest(const std::vector<int>& pegs) {
    Merit merit = meritOf(pegs);
    if (merit <= merit_) return false;
    merit_ = std::move(merit);
    best_ = pegs;
    return true;
  }

  [[nodiscard]] bool solved() const { return std::get<0>(merit_); }

  bool tryNextOrder() {
    if (solved() || !std::ranges::next_permutation(free_).found) return false;
    improvesOnBest(free_);
    return true;
  }

  bool trySwaps() {
    bool improved = false;
    for (std::size_t i = 0; i < best_.size() && !solved(); ++i) {
      for (std::size_t j = i + 1; j < best_.size() && !solved(); ++j) {
        std::vector<int> pegs = best_;
        std::swap(pegs[i], pegs[j]);
        improved = improvesOnBest(pegs) || improved;
      }
    }
    return improved;
  }

  PegLabels& labels_;
  const MoveBuilder& build_;
  Replayer& replayer_;
  std::vector<int> free_;
  std::vector<Use*> open_;
  std::vector<int> best_;
  Merit merit_;
};

Naming nameAsRequested(PegLabels labels, int stacks, const std::vector<std::string>& requested) {
  const auto first = requested.size() == 1 ? Count::parse(requested[0]) : std::nullopt;
  if (first && *first < kNoSuchStack) return numberedFrom(first->toInt(), std::move(labels), stacks);
  for (Use& use : labels.uses) {
    const std::string& name = use.spelling;
    const auto listed = std::ranges::find(requested, folded(name), folded);
    use.peg = listed == requested.end() ? kNoSuchStack : static_cast<int>(listed - requested.begin());
    if (requested.size() == 1) use.peg = lettersAfter(requested[0], name).value_or(use.peg);
  }
  const Text words = namesInWords(namesByPeg(labels, stacks));
  return {.labels = std::move(labels), .words = words, .request = requested};
}

}  // namespace

void PegLabels::count(int label, const NameTable& spellings) {
  const auto use = std::ranges::find(uses, label, &Use::label);
  if (use != uses.end()) {
    ++use->count;
  } else if (uses.size() < kMostLabels) {
    const int number = Count::parse(spellings[label]).transform(&Count::toInt).value_or(kUnstated);
    uses.push_back({.label = label, .spelling = std::string(spellings[label]), .number = number, .count = 1});
  }
}

std::vector<Naming> namePegs(const PegLabels& labels, const MoveBuilder& build, Replayer& replayer,
                             const std::vector<std::string>& requested) {
  if (!requested.empty()) return {nameAsRequested(labels, replayer.stacks(), requested)};
  if (labels.uses.empty() || std::ranges::max(labels.uses, {}, &Use::count).number != kUnstated)
    return nameNumbers(labels, build, replayer);

  Naming naming{.labels = labels};
  std::vector<std::string> spellings;
  spellings.reserve(labels.uses.size());
  for (const Use& use : labels.uses) spellings.push_back(use.spelling);
  const std::vector<int> pegs = naturalPegs(spellings, replayer.puzzle());
  for (std::size_t i = 0; i < pegs.size(); ++i) naming.labels.uses[i].peg = pegs[i];

  const bool favoured = PegAssigner(naming.labels, build, replayer).choose();
  const std::vector<std::string> names = namesByPeg(naming.labels, replayer.stacks());
  naming.words = namesInWords(names);
  if (favoured) {
    naming.words = tr("{names} (these names have no known order, so the most favourable one was taken)", naming.words);
    naming.request = names;
  }
  return {naming};
}

}  // namespace stackyard::transcript
