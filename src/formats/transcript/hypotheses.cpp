#include "formats/transcript/hypotheses.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "formats/transcript/features.hpp"
#include "formats/transcript/selection.hpp"

namespace stackyard::transcript {
namespace {

constexpr int kSampleTokens = 2500;
constexpr std::size_t kMostHypotheses = 40;

// What each trait adds to a template's quality, per move; a legal move adds 1. Chance makes about half of all pairs
// legal, and so does a faulty program, so the look of the lines has to count as much as their replay.
constexpr double kAnyMove = 0.6;
constexpr double kSamePeg = -2;
constexpr double kNoSuchPeg = -1;
constexpr double kTelling = 0.75;
constexpr double kNamed = 0.4;
constexpr double kAside = -1;
constexpr double kBackward = -0.2;
constexpr double kNeverVaries = -1.5;
constexpr double kFixedWord = -2;
constexpr double kStraddles = -3;
constexpr double kAlwaysSorted = -1.5;
constexpr double kAmidOthers = -0.9;
constexpr double kAcrossLines = -0.3;
constexpr double kPerTokenBetween = -0.1;

struct Candidate {
  Hypothesis hypothesis;
  int count = 0;
};

int promiseOf(const Scan& scan, TokenPair pair, int stacks) {
  const Token& second = scan[pair.second];
  if (second.label > stacks) return 1;
  if (pair.span() > 1) return 2;
  return second.isNumber() && scan.gapBefore(pair.second).tail.empty() ? 3 : 4;
}

/// The commonest templates, those that could hold pegs counting most.
std::vector<Hypothesis> commonHypotheses(const Scan& scan, int tokens, int stacks, bool pegs) {
  std::map<std::uint64_t, Candidate> byTemplate;
  for (int first = 0; first < tokens; ++first) {
    for (int second = first + 1; second < tokens && second - first <= (pegs ? kWidestSpan : 2); ++second) {
      const Token& a = scan[first];
      const Token& b = scan[second];
      if (pegs ? a.isNumber() != b.isNumber() : !a.isNumber() || !scan.onOneLine(first, second)) continue;
      const Hypothesis hypothesis{.pair = {first, second}, .form = pegs ? Form::pegs : Form::destination};
      Candidate& candidate = byTemplate.try_emplace(templateOf(scan, hypothesis.pair, 0), hypothesis).first->second;
      candidate.count += promiseOf(scan, hypothesis.pair, stacks);
    }
  }
  std::vector<Candidate> candidates;
  candidates.reserve(byTemplate.size());
  for (const auto& [key, candidate] : byTemplate) candidates.push_back(candidate);
  std::ranges::sort(candidates, {}, [](const Candidate& c) {
    return std::tuple(-c.count, c.hypothesis.pair.first, c.hypothesis.pair.second);
  });
  std::vector<Hypothesis> hypotheses;
  for (const Candidate& candidate : std::span(candidates).first(std::min(candidates.size(), kMostHypotheses))) {
    hypotheses.push_back(candidate.hypothesis);
  }
  return hypotheses;
}

/// In a flat run such as "1 3 1 2 3 2", only counting tells where a move begins.
void addPeriodicHypotheses(const Scan& scan, int tokens, std::vector<Hypothesis>& hypotheses) {
  constexpr int kLongRun = 4;
  int last = 0;
  while (last < tokens && scan[last].column < kLongRun) ++last;
  if (last == tokens) return;
  for (int period = 2; period <= kLongRun; ++period) {
    for (int first = last - kLongRun; first < last - kLongRun + period; ++first) {
      if (scan[first].isNumber() == scan[first + 1].isNumber())
        hypotheses.push_back({.pair = {first, first + 1}, .period = period});
    }
  }
}

bool isDirected(const Scan& scan, std::span<const Row> rows) {
  return std::ranges::all_of(rows, [&scan](const Row& row) { return directionOf(scan, scan[row.to].label) != 0; });
}

double qualityOf(const Scan& scan, const RatedHypothesis& rated, const Features& features) {
  const TokenPair pair = rated.hypothesis.pair;
  const bool telling = rated.orientation == Orientation::forward || rated.orientation == Orientation::backward;
  const auto worth = [](bool holds, double value) { return holds ? value : 0; };
  return kAnyMove + worth(rated.orientation == Orientation::backward, kBackward) +
         worth(features.fixedWord, kFixedWord) + worth(features.straddles, kStraddles) + worth(telling, kTelling) +
         worth(features.named, kNamed) + worth(rated.orientation == Orientation::aside, kAside) +
         worth(!features.varies && rated.count > 2, kNeverVaries) + worth(features.sorted && !telling, kAlwaysSorted) +
         worth(features.amidOthers, kAmidOthers) + worth(!scan.onOneLine(pair.first, pair.second), kAcrossLines) +
         kPerTokenBetween * (pair.span() - 1);
}

/// The shares of a template's moves that are legal, that name no peg and that go nowhere.
struct Outcome {
  double legal = 0;
  double astray = 0;
  double standing = 0;
  bool solves = false;
};

/// Prose has pairs of numbers and letters too, and a traceback repeats the call that it died in.
bool isCredible(const Scan& scan, const RatedHypothesis& rated, const Features& features, const Outcome& outcome) {
  const auto [legal, astray, standing, solves] = outcome;
  const bool pegs = rated.hypothesis.form == Form::pegs;
  const bool telling = rated.orientation == Orientation::forward || rated.orientation == Orientation::backward;
  const auto [first, second] = rated.hypothesis.pair;
  const bool plain =
      pegs && telling && second == first + 1 && !scan.gapBefore(second).breaks && scan.gapBefore(second).tail != ",";
  const bool proven = solves && rated.count > 2;
  if (features.strewn && !plain && !proven) return false;
  if (!features.varies && rated.count > (scan.onOneLine(first, second) ? 2 : 1) && !plain && !features.bare)
    return false;
  if ((features.straddles && !telling) || astray > (telling || features.bare ? 0.85 : 0.5)) return false;

  const bool repeats = rated.count > 2 && features.varies && !features.fixedWord &&
                       (features.named || legal > 0.3 || (astray == 0 && standing == 0));
  if (!pegs) return (telling && legal > 0) || (repeats && legal > (features.named ? 0.5 : 0.99));
  return telling || features.bare || repeats || (features.named && (solves || (rated.count == 2 && legal == 1)));
}

struct Rating {
  RatedHypothesis rated;
  std::vector<Row> rows;
  bool fixedWord = false;
};

std::optional<Rating> rate(const Scan& scan, Replayer& replayer, Hypothesis hypothesis, int tokens) {
  std::vector<Row> rows = selectRows(scan, replayer, hypothesis, tokens);
  if (hypothesis.form == Form::destination && isDirected(scan, rows)) {
    hypothesis.form = Form::direction;
    rows = selectRows(scan, replayer, hypothesis, tokens);
  }
  if (rows.empty()) return std::nullopt;
  const std::vector<RawMove> moves = RowReader(scan, replayer, hypothesis.form).moves(rows);
  const TrialReplay trial = replayer.tryMoves(moves);
  const auto share = [&moves](auto test) {
    return static_cast<double>(std::ranges::count_if(moves, test)) / static_cast<double>(moves.size());
  };
  const double astray =
      share([&replayer](const RawMove& move) { return std::max(move.from, move.to) >= replayer.stacks(); });
  const double standing = share([](const RawMove& move) { return move.from == move.to; });
  const double legal = trial.legal / static_cast<double>(moves.size());

  RatedHypothesis rated{.hypothesis = hypothesis, .count = static_cast<int>(rows.size())};
  if (hypothesis.form == Form::pegs) {
    rated.orientation = orientationOf(scan, hypothesis.pair);
  } else if (followsItemWord(scan, hypothesis.pair.first) || hypothesis.form == Form::direction) {
    rated.orientation = Orientation::forward;
  }
  const Features features(scan, hypothesis, rows, replayer.puzzle());
  rated.quality = qualityOf(scan, rated, features) + legal + kSamePeg * standing + kNoSuchPeg * astray;

  if (!isCredible(scan, rated, features, {legal, astray, standing, trial.solves})) return std::nullopt;
  return Rating{rated, std::move(rows), features.fixedWord};
}

/// Whether the rows take up some tokens of the others, but not just the same ones.
bool cutsAcross(std::span<const Row> rows, std::span<const Row> others) {
  return std::ranges::any_of(rows, [others](const Row& row) {
    const auto other = std::ranges::lower_bound(others, row.first(), {}, &Row::last);
    return other != others.end() && other->first() <= row.last() &&
           (other->first() != row.first() || other->last() != row.last());
  });
}

}  // namespace

std::optional<RatedHypothesis> findHypothesis(const Scan& scan, Replayer& replayer) {
  const int tokens = std::min(scan.size(), kSampleTokens);
  std::vector<Hypothesis> hypotheses = commonHypotheses(scan, tokens, replayer.stacks(), true);
  addPeriodicHypotheses(scan, tokens, hypotheses);
  std::optional<Rating> best;
  const auto beatsBest = [&best](const std::optional<Rating>& rating) {
    return rating && (!best || rating->rated.weight() > best->rated.weight());
  };
  for (const Hypothesis& hypothesis : hypotheses) {
    if (auto rating = rate(scan, replayer, hypothesis, tokens); beatsBest(rating)) best = std::move(rating);
  }

  // Reading only the disc and its destination would hide a wrong source, so it needs lines that give none.
  const std::optional<Rating> withPegs = best;
  for (const Hypothesis& hypothesis : commonHypotheses(scan, tokens, replayer.stacks(), false)) {
    auto rating = rate(scan, replayer, hypothesis, tokens);
    if (!beatsBest(rating)) continue;
    const bool givesSource = withPegs && withPegs->rated.quality >= 0 && !withPegs->fixedWord;
    if (!givesSource || !cutsAcross(rating->rows, withPegs->rows)) best = std::move(rating);
  }
  return best.transform([](const Rating& rating) { return rating.rated; });
}

}  // namespace stackyard::transcript
