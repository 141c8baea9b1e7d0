#include "formats/transcript/template_similarity.hpp"

#include <algorithm>

#include "formats/transcript/lexicon.hpp"

namespace stackyard::transcript {
namespace {

std::set<std::string> wordSet(std::string_view shape) {
  const std::vector<std::string> words = wordsIn(shape);
  return {words.begin(), words.end()};
}

/// A tower's first and last moves are the smallest disc's.
bool namesSmallestItem(const Scan& scan, TokenPair pair) {
  return !scan.gapBefore(pair.first).breaks && scan[pair.first - 1].label == 1 && followsItemWord(scan, pair.first - 1);
}

/// As in "Move 3 discs from A to C".
bool followsCount(const Scan& scan, TokenPair pair) {
  return !scan.gapBefore(pair.first).breaks && scan[pair.first - 1].label > 1 &&
         hasCue(scan.between(pair.first - 1, pair.first), Cue::items);
}

}  // namespace

TemplateSimilarity::TemplateSimilarity(const Scan& scan, const Hypothesis& hypothesis,
                                       const TemplateIndex& templateIndex)
    : scan_(scan),
      hypothesis_(hypothesis.pair),
      templateIndex_(templateIndex),
      hypothesisShape_(shapeOf(scan, hypothesis.pair)),
      hypothesisWords_(wordSet(hypothesisShape_)) {}

Confidence TemplateSimilarity::confidenceOf(const Template& kind) const {
  const bool holdsNoPegs = kind.count > 1 && templateIndex_.main().count > 2 &&
                           !templateIndex_.isPeg(kind.example.first) && !templateIndex_.isPeg(kind.example.second);
  if (kind.orientation == Orientation::aside || holdsNoPegs || (!kind.sameCore && !kind.mostlyHoldsPegs()))
    return Confidence::none;
  return isLikely(kind) ? Confidence::likely : isPossible(kind) ? Confidence::possible : Confidence::none;
}

bool TemplateSimilarity::isLikely(const Template& kind) const {
  const bool outside = templateIndex_.precedesMain(kind) || templateIndex_.followsMain(kind);
  const bool numbers = scan_[kind.example.first].isNumber();
  if (!kind.sameCore)
    return !outside && (numbers ? kind.orientation != Orientation::unknown : kind.alone * 2 > kind.count);

  // A line of moves may open with a title of the same form, as in "A to C: A to B, …".
  if (kind.sharesLineWithHypothesis) {
    const std::string& after = scan_.gapBefore(kind.example.second + 1).head;
    return !templateIndex_.precedesMain(kind) || !after.contains(':') ||
           after == scan_.gapBefore(hypothesis_.second + 1).head;
  }
  const bool sameLead = scan_.gapBefore(kind.example.first).lead == scan_.gapBefore(hypothesis_.first).lead;
  if (outside) return embedsHypothesis(kind) || (likeness(kind) == 1 && sameLead && kind.count > 1);
  return !numbers || kind.orientation != Orientation::unknown || sameLead;
}

bool TemplateSimilarity::isPossible(const Template& kind) const {
  const bool before = templateIndex_.precedesMain(kind);
  if (kind.count == 1 && (before || templateIndex_.followsMain(kind))) return mayBeLoneMove(kind);
  // Numbers without a word are more likely a dump than a second template.
  return !scan_[kind.example.first].isNumber() || kind.orientation != Orientation::unknown || likeness(kind) > 0 ||
         before;
}

/// A line before or after the list is mostly a title, a call or a total, and mustn't make up for a missing move.
bool TemplateSimilarity::mayBeLoneMove(const Template& kind) const {
  if (namesSmallestItem(scan_, kind.example)) return true;
  if (followsCount(scan_, kind.example)) return false;
  const bool thirdPeg = !scan_[kind.example.first].isNumber() && templateIndex_.hasThirdPeg(kind.example);
  if (templateIndex_.precedesMain(kind) && kind.sameCore && shapeOf(scan_, kind.example).ends_with(hypothesisShape_))
    return !thirdPeg;
  // With two discs, a list in two wordings has only three lines.
  if (templateIndex_.main().count <= 2)
    return !thirdPeg && (kind.orientation != Orientation::unknown || likeness(kind) >= 0.5);
  return kind.sameCore && !thirdPeg && !hypothesisWords_.empty() && likeness(kind) >= 0.5 &&
         std::ranges::count(shapeOf(scan_, kind.example), '#') == std::ranges::count(hypothesisShape_, '#');
}

/// Whether the template is the hypothesis's whole sentence after a prompt or an opening bracket, or at the end with
/// more.
bool TemplateSimilarity::embedsHypothesis(const Template& kind) const {
  const std::string shape = shapeOf(scan_, kind.example);
  const std::size_t at = shape.rfind(hypothesisShape_);
  if (at == std::string::npos) return false;
  if (at > 0 && shape.find_first_not_of("[({") >= at) return true;
  return hypothesisWords_.size() > 1 && (at == 0 || std::string_view(":?>#").contains(shape[at - 1])) &&
         (templateIndex_.followsMain(kind) || shape.ends_with(hypothesisShape_));
}

/// The share of their words that the template and the hypothesis have in common.
double TemplateSimilarity::likeness(const Template& kind) const {
  const std::set<std::string> words = wordSet(shapeOf(scan_, kind.example));
  const auto shared =
      std::ranges::count_if(words, [this](const std::string& word) { return hypothesisWords_.contains(word); });
  const auto all = std::ssize(words) + std::ssize(hypothesisWords_) - shared;
  return all == 0 ? 1 : static_cast<double>(shared) / static_cast<double>(all);
}

}  // namespace stackyard::transcript
