#include "formats/transcript/infer/infer.hpp"

#include <algorithm>
#include <unordered_set>

#include "core/ranges.hpp"
#include "formats/lines.hpp"

namespace stackyard::transcript {
namespace {

constexpr std::size_t kSampleBytes = 8'000;
/// No move spans so many lines.
constexpr std::string_view kCut = "\n\n\n";

/// A long text's beginning and end, in whole lines where it has lines.
std::string sampleOf(std::string_view text) {
  if (text.size() <= 2 * kSampleBytes) return std::string(text);
  const std::string_view head = firstOf(text, kSampleBytes);
  const std::string_view tail = lastOf(text, kSampleBytes);
  const std::size_t headEnd = head.find_last_of(head.substr(kSampleBytes / 2).contains('\n') ? "\n" : " ,;");
  return concat(head.substr(0, headEnd), kCut, tail.substr(std::min(tail.find('\n'), tail.size())));
}

/// Takes the best candidate, and then the best of what it leaves, for as long as any is good enough.
std::vector<Template> findTemplates(const Tokens& tokens, const GivenPuzzle& given, std::size_t wanted,
                                    std::size_t most) {
  if (Template actions = findActions(tokens); !actions.uses.empty()) return {std::move(actions)};
  std::vector<Candidate> candidates = findCandidates(tokens);
  std::vector<std::uint8_t> taken(tokens.size());
  std::vector<Template> found;
  // Drops the uses that are taken, and says whether the rest is too little.
  const auto isSpent = [&](Candidate& candidate) {
    const auto isTaken = [&](int use) { return contains(std::span(taken).subspan(use, candidate.span + 1), 1); };
    if ((found.empty() || std::erase_if(candidate.uses, isTaken) > 0) && !candidate.uses.empty())
      weigh(candidate, tokens, given.stacks());
    const double needed = found.empty() ? kPointsOfFirst : candidate.bare ? kPointsOfFurtherBare : kPointsOfFurther;
    return candidate.uses.empty() || candidate.tally.points() < needed;
  };
  // A disc and its destination are a part of most other wordings, so they get only what those leave.
  const auto rank = [](const Candidate& candidate) {
    return std::tuple((candidate.hasSource() && !candidate.isLoose()) || candidate.turnsBothWays,
                      candidate.tally.points(), -candidate.span, -candidate.uses.front());
  };
  for (std::erase_if(candidates, isSpent); !candidates.empty() && found.size() < most;
       std::erase_if(candidates, isSpent)) {
    const Template& best = found.emplace_back(
        templateOf(*std::ranges::max_element(candidates, {}, rank), tokens, taken, given.start(), wanted));
    for (const int use : best.uses) {
      std::fill(taken.begin() + (best.traces ? tokens.lineBegin(best.begin(use)) : best.begin(use)),
                taken.begin() + (best.traces ? tokens.lineEnd(best.last(use)) : best.last(use) + 1), 1);
    }
  }
  return found;
}

/// Whether a trace, a template without words, or one that names the same pegs in no order, only accompanies the other.
bool accompanies(const Tokens& tokens, const Template& own, const Template& other) {
  const auto isVague = [](const Template& found) { return found.bare || found.isLoose(); };
  if (&other == &own || other.traces || other.uses.size() < 3) return false;
  const bool headed = own.tally.has("fromWord") && own.tally.has("toWord");
  const bool picture = isVague(own) && !headed && (&other < &own || !isVague(other));
  if (!own.traces && !picture && (own.oriented || !other.oriented)) return false;
  // The other's uses that have one of its own just before or after them, and the most of its own in one gap.
  std::size_t beside = 0;
  std::size_t longest = 0;
  auto reached = own.uses.begin();
  const auto pegsOf = [&](const Template& found, int use) { return tokens[use].id ^ tokens[use + found.span].id; };
  for (std::size_t index = 0, earlier = 0; index <= other.uses.size(); ++index) {
    const int use = index < other.uses.size() ? other.uses[index] : tokens.size();
    const auto next = std::lower_bound(reached, own.uses.end(), use);
    const std::size_t inGap = next - std::exchange(reached, next);
    const bool echoed = inGap > 0 && pegsOf(own, next[-1]) == pegsOf(other, use);
    const bool adjoins = std::exchange(earlier, inGap) + inGap > 0 && index > 0;
    beside += static_cast<std::size_t>(own.traces || picture ? adjoins : echoed);
    longest = std::max(longest, inGap);
    // The other is only a comment on it.
    const std::string_view lead = inGap > 0 ? tokens.spelling(next[-1], use - 1) : "\n";
    if (!lead.contains('\n') && (lead.contains('#') || lead.contains("//"))) return false;
  }
  if (own.traces) return beside * 2 > other.uses.size();
  const bool standsApart = longest > 4 && longest * beside > 2 * own.uses.size();
  return !standsApart && (beside * 2 > other.uses.size() || (own.bare && beside > 2 && beside >= own.uses.size()));
}

/// Says whether it added any.
bool addWordings(std::string_view sample, std::size_t most, const GivenPuzzle& given, const Reading& request,
                 Inference& inference) {
  const Tokens tokens = tokensOfSample(sample, given.stacks(), request.pegs);
  const std::vector<Template> found = findTemplates(tokens, given, request.fields.size(), most);
  Pattern& pattern = inference.pattern;
  const std::size_t known = pattern.size();
  for (const Template& own : found) {
    const Wording wording = wordingOf(own, tokens);
    const std::string written = writeWording(wording, given.puzzle().family());
    if (contains(inference.weighed, written, &Weighed::wording) || pattern.size() == kMostWordings) continue;
    const bool kept = std::ranges::none_of(found, [&](const auto& other) { return accompanies(tokens, own, other); });
    inference.weighed.push_back({written, own.tally, kept, own.traces});
    // The longer of two wordings that match at one place tells more.
    const auto isShorter = [&](const Wording& other) { return other.parts.size() < wording.parts.size(); };
    if (kept) pattern.insert(std::ranges::find_if(pattern, isShorter), wording);
  }
  return pattern.size() > known;
}

/// One line of each look, among those that hold no match.
std::string leftOver(std::string_view text, std::span<const Match> matches) {
  constexpr std::size_t kLongestLine = 400;
  std::unordered_set<std::uint64_t> looks;
  std::string lines;
  for (std::size_t index = 0; index <= matches.size(); ++index) {
    const std::string_view gap = gapBefore(text, matches, index);
    for (Lines line(gap); gap.size() > 2 && lines.size() < kSampleBytes && line.next();) {
      if (looks.insert(lookOf(line.text())).second) lines += concat(firstOf(line.text(), kLongestLine), "\n");
    }
  }
  return lines;
}

}  // namespace

Inference inferPattern(std::string_view text, const GivenPuzzle& given, const Reading& request) {
  constexpr std::size_t kMostAtOnce = 20;
  constexpr std::size_t kMostOfWorking = 3;
  Inference inference;
  // A model's working is wordier than its answer, and must not crowd it out.
  const std::size_t answer = text.contains("</think") ? text.rfind("</think") : 0;
  const std::string sample = sampleOf(text.substr(answer));
  addWordings(sample, kMostAtOnce, given, request, inference);
  if (answer > 0) addWordings(sampleOf(text.substr(0, answer)), kMostOfWorking, given, request, inference);
  inference.matches = findMatches(text, inference.pattern);
  if (text.size() - answer <= 2 * kSampleBytes) return inference;
  const std::string rest = leftOver(text, inference.matches.all);
  const std::string_view opening = std::string_view(sample).substr(0, sample.rfind('\n', kSampleBytes / 4));
  const bool unseen = std::ranges::any_of(split(rest, '\n'), [&](auto line) { return !sample.contains(line); });
  if (unseen && addWordings(concat(opening, kCut, rest), kMostAtOnce, given, request, inference))
    inference.matches = findMatches(text, inference.pattern);
  return inference;
}

}  // namespace stackyard::transcript
