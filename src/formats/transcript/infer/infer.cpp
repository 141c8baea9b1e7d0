#include "formats/transcript/infer/infer.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "core/ranges.hpp"
#include "formats/lines.hpp"
#include "formats/transcript/infer/sample.hpp"
#include "formats/transcript/infer/templates.hpp"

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
  const auto isBreak = [](std::size_t place) { return place != kNotFound; };
  const std::size_t headEnd =
      isBreak(head.rfind('\n')) && head.rfind('\n') > kSampleBytes / 2 ? head.rfind('\n') : head.find_last_of(" ,;");
  const std::size_t tailBegin = isBreak(tail.find('\n')) ? tail.find('\n') : tail.size();
  return concat(head.substr(0, headEnd), kCut, tail.substr(tailBegin));
}

/// Takes the best candidate, and then the best of what it leaves, for as long as any is good enough.
class TemplateFinder {
 public:
  TemplateFinder(const Tokens& tokens, const Position& start, std::size_t wanted)
      : tokens_(tokens), start_(start), wanted_(wanted), taken_(tokens.size()) {}

  std::vector<Template> find(std::size_t most) {
    if (Template actions = findActions(tokens_); !actions.fields.empty()) return {std::move(actions)};
    std::vector<Candidate> candidates = findCandidates(tokens_, true);
    for (Candidate& candidate : findCandidates(tokens_, false)) candidates.push_back(std::move(candidate));
    // A disc and its destination are a part of most other wordings, so they get only what those leave.
    const auto rank = [](const Candidate& candidate) {
      return std::tuple((candidate.hasSource() && !candidate.isLoose()) || candidate.turnsBothWays,
                        candidate.tally.points(), -candidate.span, -candidate.uses.front());
    };
    while (found_.size() < most) {
      std::erase_if(candidates, [this](Candidate& candidate) { return !refresh(candidate); });
      if (candidates.empty()) break;
      take(templateOf(*std::ranges::max_element(candidates, {}, rank), tokens_, taken_, start_, wanted_));
    }
    return std::move(found_);
  }

 private:
  /// Drops the uses that are taken, and says whether the rest is good enough.
  bool refresh(Candidate& candidate) const {
    const auto isTaken = [&](int use) { return contains(std::span(taken_).subspan(use, candidate.span + 1), 1); };
    const bool changed = std::erase_if(candidate.uses, isTaken) > 0;
    if (candidate.uses.empty()) return false;
    if (changed || found_.empty()) weigh(candidate, tokens_, static_cast<int>(start_.size()));
    return candidate.tally.points() >= (found_.empty()   ? kPointsOfFirst
                                        : candidate.bare ? kPointsOfFurtherBare
                                                         : kPointsOfFurther);
  }

  void take(Template found) {
    for (const int use : found.candidate.uses) {
      int first = found.first(use);
      while (found.traces && !tokens_.endsLine(first - 1)) --first;
      const int end = found.traces ? tokens_.lineEndFrom(found.last(use)) : found.last(use) + 1;
      std::fill(taken_.begin() + first, taken_.begin() + end, 1);
    }
    found_.push_back(std::move(found));
  }

  const Tokens& tokens_;
  const Position& start_;
  std::size_t wanted_;
  std::vector<std::uint8_t> taken_;
  std::vector<Template> found_;
};

/// How the uses of one template lie among those of another.
struct Weave {
  /// The other's uses that have one of this just before or after them.
  std::size_t beside = 0;
  /// Those of them that name the same pegs, and those that are a comment on it.
  std::size_t echoed = 0;
  std::size_t comments = 0;
  /// The most uses of this with none of the other between them.
  std::size_t longest = 0;

  Weave(const Tokens& tokens, const Template& own, const Template& other) {
    const std::vector<int>& uses = own.candidate.uses;
    const std::vector<int>& others = other.candidate.uses;
    const auto pegsOf = [&](const Template& found, int use) {
      const int first = tokens[use].id;
      const int second = tokens[use + found.candidate.span].id;
      const bool reversed =
          own.candidate.oriented && other.candidate.oriented ? found.candidate.firstRole == Role::to : first > second;
      return reversed ? std::pair(second, first) : std::pair(first, second);
    };
    auto reached = uses.begin();
    for (std::size_t index = 0; index < others.size(); ++index) {
      const int use = others[index];
      const auto next = std::ranges::lower_bound(uses, use);
      const bool follows = next != uses.end() && (index + 1 == others.size() || *next < others[index + 1]);
      const bool precedes = next != uses.begin() && (index == 0 || next[-1] > others[index - 1]);
      beside += follows || precedes ? 1 : 0;
      const auto echoes = [&](int mine) { return pegsOf(own, mine) == pegsOf(other, use); };
      echoed += (follows && echoes(*next)) || (precedes && echoes(next[-1])) ? 1 : 0;
      longest = std::max<std::size_t>(longest, next - std::exchange(reached, next));
      if (!precedes || tokens[next[-1]].line != tokens[use].line) continue;
      const std::string_view between = tokens.spelling(next[-1], use);
      comments += between.contains('#') || between.contains("//") ? 1 : 0;
    }
    longest = std::max<std::size_t>(longest, uses.end() - reached);
  }
};

/// A template is left out as a whole if it accompanies another's moves.
Weighed::Fate fateOf(const Tokens& tokens, const Template& own, std::span<const Template> all) {
  for (const Template& other : all) {
    if (&other == &own || other.traces) continue;
    const Weave weave(tokens, own, other);
    const std::size_t uses = other.candidate.uses.size();
    const bool scattered =
        own.candidate.bare && !own.traces && weave.beside > 2 && weave.beside >= own.candidate.uses.size();
    if ((weave.beside * 2 <= uses && !scattered) || weave.comments > 0) continue;
    if (own.traces && uses > 2) return Weighed::Fate::trace;
    // Somewhere it is a list of its own.
    const bool standsApart = weave.longest > 4 && weave.longest * weave.beside > 2 * own.candidate.uses.size();
    if (uses < 3 || standsApart) continue;
    if (&other < &own && weave.echoed * 5 >= uses * 4 && own.candidate.uses.size() <= uses &&
        Weave(tokens, other, own).comments == 0)
      return Weighed::Fate::echo;
    const bool namesDisc = own.candidate.tally.has(Evidence::discRhythm) && own.candidate.uses.size() <= uses &&
                           own.candidate.tally.has(Evidence::standsAlone);
    if ((own.candidate.bare || own.candidate.isLoose()) && !namesDisc &&
        !(own.candidate.tally.has(Evidence::fromWord) && own.candidate.tally.has(Evidence::toWord)) &&
        (&other < &own || !(other.candidate.bare || other.candidate.isLoose())))
      return Weighed::Fate::picture;
  }
  return Weighed::Fate::taken;
}

/// Says whether it added any.
bool addWordings(std::string_view sample, std::size_t most, const Replayer& replayer, const Reading& request,
                 Inference& inference) {
  const Tokens tokens = tokensOfSample(sample, replayer.stacks(), request.pegs);
  const std::vector<Template> found = TemplateFinder(tokens, replayer.roomyStart(), request.fields.size()).find(most);
  std::vector<Weighed::Fate> fates;
  fates.reserve(found.size());
  for (const Template& one : found) fates.push_back(fateOf(tokens, one, found));
  const bool strict = contains(fates, Weighed::Fate::trace) || contains(fates, Weighed::Fate::echo);
  const std::size_t known = inference.pattern.size();
  for (std::size_t index = 0; index < found.size() && inference.pattern.size() < kMostWordings; ++index) {
    Wording wording = wordingOf(found[index], tokens, strict);
    std::string written = writePattern({wording}, replayer.puzzle().family());
    if (contains(inference.weighed, written, &Weighed::wording)) continue;
    inference.weighed.push_back({std::move(written), found[index].candidate.tally, fates[index]});
    if (fates[index] != Weighed::Fate::taken) continue;
    // The longer of two wordings that match at one place tells more.
    const auto place = std::ranges::find_if(
        inference.pattern, [&](const Wording& other) { return other.parts.size() < wording.parts.size(); });
    inference.unoriented.insert(inference.unoriented.begin() + (place - inference.pattern.begin()),
                                !found[index].candidate.oriented);
    inference.pattern.insert(place, std::move(wording));
  }
  return inference.pattern.size() > known;
}

/// One line of each look, among those that hold no match.
std::string leftOver(std::string_view text, const Matches& matches) {
  constexpr std::size_t kLongestLine = 400;
  std::unordered_set<std::uint64_t> looks;
  std::string lines;
  std::size_t begin = 0;
  for (std::size_t index = 0; index <= matches.all.size() && lines.size() < kSampleBytes; ++index) {
    const Match next =
        index < matches.all.size() ? matches.all[index] : Match{.begin = static_cast<std::uint32_t>(text.size())};
    for (Lines gap(text.substr(begin, next.begin - begin));
         next.begin - begin > 2 && gap.next() && lines.size() < kSampleBytes;) {
      std::uint64_t look = 0;
      for (const char byte : gap.text())
        look = isDigit(byte) || isBlank(byte) ? look : mixed(look, isCapitalLetter(byte) ? 'A' : byte);
      if (looks.insert(look).second) lines += concat(firstOf(gap.text(), kLongestLine), "\n");
    }
    begin = next.end;
  }
  return lines;
}

}  // namespace

Inference inferPattern(std::string_view text, const Replayer& replayer, const Reading& request) {
  constexpr std::size_t kMostAtOnce = 20;
  constexpr std::size_t kMostOfWorking = 3;
  Inference inference;
  // A model's working is wordier than its answer, and must not crowd it out.
  const std::size_t answer = text.contains("</think") ? text.rfind("</think") : 0;
  const std::string sample = sampleOf(text.substr(answer));
  addWordings(sample, kMostAtOnce, replayer, request, inference);
  if (answer > 0) addWordings(sampleOf(text.substr(0, answer)), kMostOfWorking, replayer, request, inference);
  inference.matches = findMatches(text, inference.pattern);
  if (text.size() - answer <= 2 * kSampleBytes) return inference;
  const std::string rest = leftOver(text, inference.matches);
  const std::string_view opening = std::string_view(sample).substr(0, sample.rfind('\n', kSampleBytes / 4));
  const bool unseen =
      std::ranges::any_of(split(rest, '\n'), [&](std::string_view line) { return !sample.contains(line); });
  if (unseen && addWordings(concat(opening, kCut, rest), kMostAtOnce, replayer, request, inference))
    inference.matches = findMatches(text, inference.pattern);
  return inference;
}

}  // namespace stackyard::transcript
