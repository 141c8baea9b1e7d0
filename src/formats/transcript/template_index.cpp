#include "formats/transcript/template_index.hpp"

#include <algorithm>

#include "core/ranges.hpp"

namespace stackyard::transcript {
namespace {

/// More than any program has; prose can have a new one on every line.
constexpr std::size_t kMostTemplates = 2000;

}  // namespace

TemplateIndex::TemplateIndex(const Scan& scan, const Seed& seed, int tokens)
    : scan_(scan), seed_(seed), tokens_(tokens) {
  kindOf(seed.site, true);
  gatherCore();
  if (seed.form == Form::pegs && seed.period == 0) gatherOthers();
  markSharedLines();
  if (seed.form == Form::pegs) findSenses();
}

/// The index of the site's template; kUnstated past `kMostTemplates`.
int TemplateIndex::kindOf(Site site, bool core) {
  const std::uint64_t key = templateOf(scan_, site, seed_.period);
  if (const auto known = kinds_.find(key); known != kinds_.end()) return known->second;
  if (templates_.size() >= kMostTemplates) return core ? 0 : kUnstated;
  templates_.push_back({.example = site, .sameCore = core});
  return kinds_[key] = static_cast<int>(templates_.size()) - 1;
}

Template* TemplateIndex::note(Site site, bool core) {
  const int kind = kindOf(site, core);
  if (kind == kUnstated) return nullptr;
  occurrences_.push_back({site, kind});
  Template& found = templates_[kind];
  if (found.count++ == 0) found.example = site;
  found.lastToken = site.second;
  return &found;
}

void TemplateIndex::gatherCore() {
  const int span = seed_.site.span();
  occurrences_.reserve(tokens_ / (span + 1));
  for (int first = 0; first + span < tokens_; ++first) {
    if (!sameCore(scan_, {first, first + span}, seed_.site, seed_.period)) continue;
    note({first, first + span}, true);
    if (occurrences_.back().kind == 0) {
      pegs_.count(scan_[first].label);
      pegs_.count(scan_[first + span].label);
    }
    first += span;
  }
}

bool TemplateIndex::hasThirdPeg(Site site) const {
  constexpr int kReach = 24;
  for (int token = site.first; !scan_.gapBefore(token).breaks && site.first - token < kReach; --token) {
    if (isPeg(token - 1)) return true;
  }
  for (int token = site.second + 1; !scan_.gapBefore(token).breaks && token - site.second < kReach; ++token) {
    if (isPeg(token)) return true;
  }
  return false;
}

void TemplateIndex::noteOther(Site site) {
  Template* kind = note(site, false);
  const bool twoPegs = isPeg(site.first) && isPeg(site.second) && scan_[site.first].label != scan_[site.second].label;
  if (kind == nullptr || !twoPegs) return;
  ++kind->withPegs;
  kind->alone += scan_[site.first].isNumber() || hasThirdPeg(site) ? 0 : 1;
}

/// Pairs of pegs with other text between them, in the stretches that the core's sites leave free.
void TemplateIndex::gatherOthers() {
  const bool numbers = scan_[seed_.site.first].isNumber();
  const bool oneLine = scan_.onOneLine(seed_.site.first, seed_.site.second);
  const std::size_t coreCount = occurrences_.size();
  int first = 0;
  for (std::size_t next = 0; next <= coreCount; ++next) {
    const Site taken = next < coreCount ? occurrences_[next].site : Site{tokens_, tokens_};
    for (; first + 1 < taken.first; ++first) {
      if (scan_[first].isNumber() != numbers) continue;
      const Site site{first, first + (!numbers && !isPeg(first + 1) && isPeg(first + 2) ? 2 : 1)};
      if (site.second >= taken.first || scan_[site.second].isNumber() != numbers) continue;
      if (!(isPeg(first) || isPeg(site.second)) || (oneLine && !scan_.onOneLine(first, site.second))) continue;
      // What comes before a site on its line is its counter or disc.
      if (numbers && next < coreCount && taken.first - first <= 2 && scan_.onOneLine(first, taken.first)) continue;
      noteOther(site);
    }
    first = taken.second + 1;
  }
  const auto byPlace = [](const Occurrence& occurrence) { return occurrence.site.first; };
  std::ranges::inplace_merge(occurrences_, occurrences_.begin() + static_cast<std::ptrdiff_t>(coreCount), {}, byPlace);
}

/// Lists that run on along a line have templates of their own at its beginning and end.
void TemplateIndex::markSharedLines() {
  std::vector<int> kinds;
  const auto endLine = [&] {
    for (const int kind : kinds) templates_[kind].sharesLineWithSeed |= contains(kinds, 0);
    kinds.clear();
  };
  int previous = 0;
  for (const auto& [site, kind] : occurrences_) {
    if (!templates_[kind].sameCore) continue;
    if (!scan_.onOneLine(previous, site.first)) endLine();
    if (!contains(kinds, kind)) kinds.push_back(kind);
    previous = site.second;
  }
  endLine();
}

void TemplateIndex::findSenses() {
  for (Template& kind : templates_) {
    if (kind.sameCore || kind.mostlyHoldsPegs()) kind.sense = senseOf(scan_, kind.example);
    if (kind.sense == Sense::unknown && kind.sameCore) kind.sense = main().sense;
  }
}

}  // namespace stackyard::transcript
