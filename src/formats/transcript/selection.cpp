#include "formats/transcript/selection.hpp"

#include <algorithm>
#include <bit>

#include "formats/transcript/template_similarity.hpp"

namespace stackyard::transcript {
namespace {

/// Each trial is a replay: of this many moves, or of all to judge what comes after them.
constexpr int kMostTrials = 16;
constexpr std::size_t kTrialRows = 20'000;

/// Lines such as a trace of the recursion are left out only if that removes most faults. Leaving out all moves but
/// the smallest disc's would remove them too, so more than one disc must still move.
bool betterWithout(const TrialReplay& without, const TrialReplay& with) {
  return with.illegal - without.illegal >= 2 && without.illegal * 3 <= with.illegal && without.severalItems;
}

/// Even a faulty recursion prints 2^n − 1 moves.
bool isWholeRecursion(const TrialReplay& list) {
  return std::has_single_bit(static_cast<unsigned>(list.legal + list.illegal) + 1);
}

/// Takes the likely templates, and lets the replay settle the doubtful ones.
class Selection {
 public:
  Selection(const Scan& scan, Replayer& replayer, const Hypothesis& hypothesis, int tokens)
      : scan_(scan),
        replayer_(replayer),
        form_(hypothesis.form),
        templateIndex_(scan, hypothesis, tokens),
        templates_(templateIndex_.templates()) {
    const TemplateSimilarity similarity(scan, hypothesis, templateIndex_);
    for (int kind = 1; kind < std::ssize(templates_); ++kind) {
      const Confidence confidence = similarity.confidenceOf(templates_[kind]);
      taken_.push_back(confidence == Confidence::likely);
      const bool dispensable = taken_[kind] && templates_[kind].count > 1 && !movesOneItem(kind);
      if (dispensable || confidence == Confidence::possible) doubtful_.push_back(kind);
    }
    std::ranges::stable_sort(doubtful_, std::greater(),
                             [this](int kind) { return std::pair<bool, int>(taken_[kind], templates_[kind].count); });
  }

  std::vector<Row> run() {
    if (!doubtful_.empty()) weighDoubtful();
    // A header that is taken for the main template would bring the true one along.
    for (int kind = 1; kind < std::ssize(templates_); ++kind) {
      if (templateIndex_.main().count == 1 && taken_[kind] && templates_[kind].count > 2) return {};
    }
    return rows(SIZE_MAX);
  }

 private:
  /// Whether each pair goes on from where the one before ended. Without the smallest disc's moves, a right list and
  /// many a wrong one would solve the next smaller tower, so such a template must stay.
  [[nodiscard]] bool movesOneItem(int kind) const {
    int chained = 0;
    Row previous = rowOf({templates_[kind].example, kind});
    for (const Occurrence& occurrence : templateIndex_.occurrences()) {
      if (occurrence.kind != kind) continue;
      const Row row = rowOf(occurrence);
      chained += row.from != kUnstated && scan_[previous.to].label == scan_[row.from].label ? 1 : 0;
      previous = row;
    }
    return chained * 5 >= (templates_[kind].count - 1) * 3;
  }

  [[nodiscard]] Row rowOf(const Occurrence& occurrence) const {
    const auto [first, second] = occurrence.pair;
    if (form_ != Form::pegs) return {.to = second, .item = first};
    if (templates_[occurrence.kind].orientation == Orientation::backward) return {.from = second, .to = first};
    return {.from = first, .to = second};
  }

  [[nodiscard]] std::vector<Row> rows(std::size_t most) const {
    std::vector<Row> result;
    result.reserve(std::min(templateIndex_.occurrences().size(), most));
    for (const Occurrence& occurrence : templateIndex_.occurrences()) {
      if (result.size() == most) break;
      const bool overlaps = !result.empty() && occurrence.pair.first <= result.back().last();
      if (taken_[occurrence.kind] && !overlaps) result.push_back(rowOf(occurrence));
    }
    return result;
  }

  [[nodiscard]] bool betterWith(const Template& kind, const TrialReplay& with, const TrialReplay& without) const {
    if (with.solves) return true;
    if (templateIndex_.precedesMain(kind)) {
      const bool completes = with.opening > 0 && isWholeRecursion(with) && !isWholeRecursion(without);
      return completes || with.opening > without.opening + kind.count;
    }
    if (!templateIndex_.followsMain(kind)) return with.illegal < without.illegal && with.opening > without.opening;
    const int faults = with.illegal - without.illegal;
    const bool goesOn = without.illegal > 0 ? faults == 0 : with.opening > without.opening;
    return goesOn && faults * 2 < kind.count && kind.count != without.legal + without.illegal;
  }

  void weighDoubtful() {
    const bool needsEnd =
        std::ranges::any_of(doubtful_, [this](int kind) { return templateIndex_.followsMain(templates_[kind]); });
    const auto tryMoves = [&] {
      return replayer_.tryMoves(RowReader(scan_, replayer_, form_).moves(rows(needsEnd ? SIZE_MAX : kTrialRows)));
    };
    TrialReplay present = tryMoves();
    int trials = 0;
    for (bool changed = true; changed && !present.solves;) {
      changed = false;
      for (const int kind : doubtful_) {
        if ((taken_[kind] && present.illegal < 2) || present.solves || ++trials > kMostTrials) continue;
        taken_[kind].flip();
        TrialReplay other = tryMoves();
        if (taken_[kind] ? betterWith(templates_[kind], other, present) : betterWithout(other, present)) {
          present = std::move(other);
          changed = true;
        } else {
          taken_[kind].flip();
        }
      }
    }
  }

  const Scan& scan_;
  Replayer& replayer_;
  Form form_;
  TemplateIndex templateIndex_;
  const std::vector<Template>& templates_;
  /// By template; the main one always is.
  std::vector<bool> taken_{true};
  std::vector<int> doubtful_;
};

}  // namespace

std::vector<Row> selectRows(const Scan& scan, Replayer& replayer, const Hypothesis& hypothesis, int tokens) {
  return Selection(scan, replayer, hypothesis, tokens).run();
}

}  // namespace stackyard::transcript
