#include "formats/transcript/template_index.hpp"

#include <algorithm>

#include "core/ranges.hpp"

namespace stackyard::transcript {
namespace {

/// More than any program has; prose can have a new one on every line.
constexpr std::size_t kMostTemplates = 2000;

}  // namespace

TemplateIndex::TemplateIndex(const Scan& scan, const Hypothesis& hypothesis, int tokens)
    : scan_(scan), hypothesis_(hypothesis), tokens_(tokens) {
  kindOf(hypothesis.pair, true);
  gatherCore();
  if (hypothesis.form == Form::pegs && hypothesis.period == 0) gatherOthers();
  markSharedLines();
  if (hypothesis.form == Form::pegs) findOrientations();
}

/// The index of the pair's template; kUnstated past `kMostTemplates`.
int TemplateIndex::kindOf(TokenPair pair, bool core) {
  const std::uint64_t key = templateOf(scan_, pair, hypothesis_.period);
  if (const auto known = kinds_.find(key); known != kinds_.end()) return known->second;
  if (templates_.size() >= kMostTemplates) return core ? 0 : kUnstated;
  templates_.push_back({.example = pair, .sameCore = core});
  return kinds_[key] = static_cast<int>(templates_.size()) - 1;
}

Template* TemplateIndex::note(TokenPair pair, bool core) {
  const int kind = kindOf(pair, core);
  if (kind == kUnstated) return nullptr;
  occurrences_.push_back({pair, kind});
  Template& found = templates_[kind];
  if (found.count++ == 0) found.example = pair;
  found.lastToken = pair.second;
  return &found;
}

void TemplateIndex::gatherCore() {
  const int span = hypothesis_.pair.span();
  occurrences_.reserve(tokens_ / (span + 1));
  for (int first = 0; first + span < tokens_; ++first) {
    if (!sameCore(scan_, {first, first + span}, hypothesis_.pair, hypothesis_.period)) continue;
    note({first, first + span}, true);
    if (occurrences_.back().kind == 0) {
      pegs_.count(scan_[first].label);
      pegs_.count(scan_[first + span].label);
    }
    first += span;
  }
}

bool TemplateIndex::hasThirdPeg(TokenPair pair) const {
  constexpr int kReach = 24;
  for (int token = pair.first; !scan_.gapBefore(token).breaks && pair.first - token < kReach; --token) {
    if (isPeg(token - 1)) return true;
  }
  for (int token = pair.second + 1; !scan_.gapBefore(token).breaks && token - pair.second < kReach; ++token) {
    if (isPeg(token)) return true;
  }
  return false;
}

void TemplateIndex::noteOther(TokenPair pair) {
  Template* kind = note(pair, false);
  const bool twoPegs = isPeg(pair.first) && isPeg(pair.second) && scan_[pair.first].label != scan_[pair.second].label;
  if (kind == nullptr || !twoPegs) return;
  ++kind->withPegs;
  kind->alone += scan_[pair.first].isNumber() || hasThirdPeg(pair) ? 0 : 1;
}

/// Pairs of pegs with other text between them, in the stretches that the core's pairs leave free.
void TemplateIndex::gatherOthers() {
  const bool numbers = scan_[hypothesis_.pair.first].isNumber();
  const bool oneLine = scan_.onOneLine(hypothesis_.pair.first, hypothesis_.pair.second);
  const std::size_t coreCount = occurrences_.size();
  int first = 0;
  for (std::size_t next = 0; next <= coreCount; ++next) {
    const TokenPair taken = next < coreCount ? occurrences_[next].pair : TokenPair{tokens_, tokens_};
    for (; first + 1 < taken.first; ++first) {
      if (scan_[first].isNumber() != numbers) continue;
      const TokenPair pair{first, first + (!numbers && !isPeg(first + 1) && isPeg(first + 2) ? 2 : 1)};
      if (pair.second >= taken.first || scan_[pair.second].isNumber() != numbers) continue;
      if (!(isPeg(first) || isPeg(pair.second)) || (oneLine && !scan_.onOneLine(first, pair.second))) continue;
      // What comes before a pair on its line is its counter or disc.
      if (numbers && next < coreCount && taken.first - first <= 2 && scan_.onOneLine(first, taken.first)) continue;
      noteOther(pair);
    }
    first = taken.second + 1;
  }
  const auto byPlace = [](const Occurrence& occurrence) { return occurrence.pair.first; };
  std::ranges::inplace_merge(occurrences_, occurrences_.begin() + static_cast<std::ptrdiff_t>(coreCount), {}, byPlace);
}

/// Lists that run on along a line have templates of their own at its beginning and end.
void TemplateIndex::markSharedLines() {
  std::vector<int> kinds;
  const auto endLine = [&] {
    for (const int kind : kinds) templates_[kind].sharesLineWithHypothesis |= contains(kinds, 0);
    kinds.clear();
  };
  int previous = 0;
  for (const auto& [pair, kind] : occurrences_) {
    if (!templates_[kind].sameCore) continue;
    if (!scan_.onOneLine(previous, pair.first)) endLine();
    if (!contains(kinds, kind)) kinds.push_back(kind);
    previous = pair.second;
  }
  endLine();
}

void TemplateIndex::findOrientations() {
  for (Template& kind : templates_) {
    if (kind.sameCore || kind.mostlyHoldsPegs()) kind.orientation = orientationOf(scan_, kind.example);
    if (kind.orientation == Orientation::unknown && kind.sameCore) kind.orientation = main().orientation;
  }
}

}  // namespace stackyard::transcript
