#include "formats/transcript/lists/remarks.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <unordered_set>

#include "core/ranges.hpp"
#include "core/strings.hpp"
#include "formats/transcript/text/tokens.hpp"

namespace stackyard::transcript {
namespace {

enum class Sort : std::uint8_t { unknown, number, letter, name, nothing };

Sort sortOfLabel(std::string_view label, std::span<const std::string> names) {
  if (label.size() == 1 && isWordByte(label.front())) return Sort::letter;
  if (parseInteger(label) || label.find_first_not_of(kDigits, 1) == kNotFound) {
    if (isDigit(label.back())) return Sort::number;
  }
  const Tokens tokens(label);
  if (tokens.size() == 1 && tokens[0].isValue() && tokens[0].kind != Token::Kind::name) return Sort::letter;
  if (tokens[0].sense.is(Series::nothing)) return Sort::nothing;
  const bool numbered = tokens.size() == 2 && tokens[1].isNumber() && tokens.blanksBefore(1).empty();
  return (tokens.size() == 1 && tokens[0].isValue()) || numbered || contains(names, folded(label), folded)
             ? Sort::name
             : Sort::unknown;
}

/// Unknown words are names if a few of them make up most of a wording's pegs.
std::vector<Sort> sortsOf(const Matches& matches, int stacks, std::span<const std::string> names) {
  std::vector<Sort> sorts;
  sorts.reserve(matches.labels.size());
  for (int label = 0; label < matches.labels.size(); ++label)
    sorts.push_back(sortOfLabel(matches.labels[label], names));
  if (!contains(sorts, Sort::unknown) && !contains(sorts, Sort::name)) return sorts;
  constexpr std::size_t kEnough = 2000;
  std::map<int, std::map<int, int>> uses;
  for (const Match& match : std::span(matches.all).first(std::min(matches.all.size(), kEnough))) {
    if (match.from == kUnstated || match.from == match.to) continue;
    ++uses[match.wording][match.from];
    ++uses[match.wording][match.to];
  }
  for (const auto& [wording, counts] : uses) {
    std::vector<std::pair<int, int>> ranked;
    int all = 0;
    for (const auto& [label, count] : counts) all += ranked.emplace_back(count, label).first;
    std::ranges::sort(ranked, std::greater());
    ranked.resize(std::min<std::size_t>(ranked.size(), stacks));
    std::erase_if(ranked, [](const auto& entry) { return entry.first < 2; });
    int covered = 0;
    for (const auto& [count, label] : ranked) covered += count;
    if (covered * 3 < all * 2 || ranked.size() < 3) continue;
    const Sort first = sorts[ranked.front().second];
    if (first != Sort::unknown &&
        std::ranges::all_of(ranked, [&](const auto& entry) { return sorts[entry.second] == first; }))
      continue;
    for (const auto& [count, label] : ranked) sorts[label] = Sort::name;
  }
  return sorts;
}

/// What the words before a match's pegs say.
struct Lead {
  std::uint32_t words = 0;
  /// Of discs in the plural, or of a tower; and with a count, also before a colon.
  bool several = false;
  bool counted = false;
  bool countedBeforeColon = false;
  bool oneDisc = false;
  bool title = false;
  bool answers = false;
  bool comment = false;
  /// In bold, or beginning with "Step".
  bool prominent = false;
  bool wordy = false;

  Lead() = default;
  explicit Lead(std::string_view text) : words(static_cast<std::uint32_t>(wordingOf(text))) {
    constexpr int kMostWords = 7;
    const Tokens tokens(text);
    int sentence = 0;
    int clause = 0;
    int afterPrompt = 0;
    for (int token = 0; token < tokens.size(); ++token) {
      const bool stop =
          tokens.isSign(token, "?!。") || (tokens.isSign(token, ".") && tokens.wordsIn(token - 1, token) == 1 &&
                                           !tokens[token - 1].sense.has(Cue::filler));
      if (stop) sentence = token + 1;
      if (stop || tokens.isSign(token, ":")) clause = token + 1;
      if (tokens.isSign(token, "?:")) afterPrompt = token + 1;
    }
    const auto hasCount = [&tokens](int first, int end) {
      for (int token = first; token < end; ++token) {
        const bool many = tokens[token].number > 1 ||
                          (tokens[token].sense.is(Series::ordinal) && tokens[token].sense.meaning->index > 0);
        if (many && tokens.spelling(token - 1) != "第" && tokens.cuesIn(token + 1, token + 3).has(Cue::items))
          return true;
      }
      return false;
    };
    // The last word may be the peg's own, as in "from tower A".
    const Sense own = tokens.cuesIn(clause, tokens.size());
    const bool asks = tokens.cuesIn(sentence, tokens.size()).has(Cue::asking);
    oneDisc = own.has(Cue::item);
    counted = hasCount(clause, tokens.size());
    countedBeforeColon = hasCount(sentence, clause) && tokens.wordsIn(clause, tokens.size()) <= 1;
    several = !asks && !oneDisc && (own.has(Cue::items) || tokens.cuesIn(clause, tokens.size() - 1).has(Cue::whole));
    const Sense whole = tokens.cuesIn(sentence, tokens.size());
    title = !asks && !oneDisc && whole.has(Cue::task) && !whole.has(Cue::answer);
    comment = trim(text).starts_with("# ") || trim(text).starts_with("##") || trim(text).starts_with("//");
    prominent = trim(text).starts_with("**") || tokens[0].sense.has(Cue::step);
    answers = whole.has(Cue::answer);
    wordy = tokens.wordsIn(afterPrompt, tokens.size()) > kMostWords;
  }
};

class RemarkFinder {
 public:
  RemarkFinder(std::string_view text, const Pattern& pattern, Matches& matches, std::vector<Sort> sorts)
      : text_(text), pattern_(pattern), all_(matches.all), labels_(matches.labels), sorts_(std::move(sorts)) {
    for (const Wording& wording : pattern) bare_.push_back(wording.isBare());
  }

  std::vector<Manner> drop(int stacks) {
    readLeads();
    std::unordered_set<std::uint32_t> usual;
    for (std::size_t index = 0; index < all_.size(); ++index) {
      if (namesPegs(all_[index]) &&
          (usual.empty() || leadOf_[index] != leadOf_[index - 1] || !namesPegs(all_[index - 1])))
        usual.insert(lead(index).words);
    }
    remove([&](std::size_t index) {
      return !namesPegs(all_[index]) && !hasFaultyPeg(all_[index], usual.contains(lead(index).words));
    });
    remove([this](std::size_t index) { return isSummary(index); });
    remove([this, twice = saysEachTwice()](std::size_t index) { return isGloss(index) || (twice && isEcho(index)); });
    remove([&](std::size_t index) { return isHeading(index) || opensWithCount(index, stacks); });
    std::vector<Manner> manners;
    manners.reserve(all_.size());
    for (std::size_t index = 0; index < all_.size(); ++index) {
      manners.push_back(
          {lead(index).words, styleOf(all_[index]), bare_[all_[index].wording], isListed(index), lead(index).wordy});
    }
    return manners;
  }

 private:
  static constexpr std::size_t kReach = 200;

  [[nodiscard]] const Lead& lead(std::size_t index) const { return leads_[index < all_.size() ? leadOf_[index] : 0]; }
  [[nodiscard]] const Match* at(std::size_t index) const { return index < all_.size() ? &all_[index] : nullptr; }

  [[nodiscard]] std::size_t leadBegin(std::size_t index) const {
    const std::size_t limit = std::max<std::size_t>(
        index == 0 ? 0 : all_[index - 1].end, all_[index].begin - std::min<std::size_t>(all_[index].begin, kReach));
    std::size_t begin = all_[index].begin;
    while (begin > limit && text_[begin - 1] != '\n') --begin;
    while (continuesCharacter(text_[begin])) ++begin;
    return begin;
  }

  /// The rest of its line, up to the next match.
  [[nodiscard]] std::string_view trail(std::size_t index) const {
    const std::size_t end = at(index + 1) == nullptr ? text_.size() : all_[index + 1].begin;
    const std::string_view rest = text_.substr(all_[index].end, end - all_[index].end);
    return rest.starts_with('\n') ? std::string_view()
                                  : firstOf(rest.substr(0, rest.substr(0, kReach + 4).find('\n')), kReach);
  }

  /// Each different lead is read once. Of its numbers it only matters whether they are more than 1.
  void readLeads() {
    constexpr std::size_t kMostLeads = 20'000;
    std::unordered_map<std::uint64_t, std::uint16_t> known;
    leadOf_.reserve(all_.size());
    for (std::size_t index = 0; index < all_.size(); ++index) {
      const std::size_t begin = leadBegin(index);
      const std::string_view words = text_.substr(begin, all_[index].pegsAt - begin);
      std::uint64_t look = 0;
      for (std::size_t place = 0; place < words.size(); ++place) {
        const bool runsOn = place + 1 < words.size() && isDigit(words[place + 1]);
        if (!isDigit(words[place])) look = look * 131 + static_cast<unsigned char>(words[place]);
        if (isDigit(words[place]) && !runsOn)
          look = look * 131 + (words[place] > '1' || (place > 0 && isDigit(words[place - 1])) ? '2' : '1');
      }
      if (leads_.size() < kMostLeads && known.try_emplace(look, leads_.size()).second) leads_.emplace_back(words);
      const auto found = known.find(look);
      leadOf_.push_back(found == known.end() ? 0 : found->second);
    }
  }

  /// Every match is tested before any is removed.
  template <class Test>
  void remove(const Test& isRemark) {
    std::vector<std::size_t> remarks;
    for (std::size_t index = 0; index < all_.size(); ++index) {
      if (isRemark(index)) remarks.push_back(index);
    }
    if (remarks.empty()) return;
    std::size_t kept = 0;
    for (std::size_t index = 0; index < all_.size(); ++index) {
      if (index - kept < remarks.size() && remarks[index - kept] == index) continue;
      all_[kept] = all_[index];
      leadOf_[kept++] = leadOf_[index];
    }
    all_.resize(kept);
  }

  [[nodiscard]] bool hasNumberedDisc(const Match& match) const {
    return match.item != kUnstated && isDigit(labels_[match.item].back());
  }

  [[nodiscard]] bool namesPegs(const Match& match) const {
    if (pattern_[match.wording].has(Role::onto)) return hasNumberedDisc(match);
    if (match.from == kUnstated)
      return sorts_[match.item] != Sort::unknown &&
             (sorts_[match.to] != Sort::unknown || pattern_[match.wording].has(Role::direction));
    return sorts_[match.from] == sorts_[match.to] && sorts_[match.to] != Sort::unknown;
  }

  /// As in "from A to None", or "src to dts" amid lines like it.
  [[nodiscard]] bool hasFaultyPeg(const Match& match, bool usualLead) const {
    if (match.from == kUnstated) return usualLead && hasNumberedDisc(match) && !bare_[match.wording];
    const auto [low, high] = std::minmax(sorts_[match.from], sorts_[match.to]);
    if (high == Sort::nothing) return low != Sort::unknown;
    return usualLead && !bare_[match.wording] && (high != Sort::unknown || hasNumberedDisc(match));
  }

  [[nodiscard]] std::uint8_t styleOf(const Match& match) const {
    const Sort sort = sorts_[match.to] == Sort::unknown || sorts_[match.to] == Sort::nothing
                          ? sorts_[std::max(match.from, 0)]
                          : sorts_[match.to];
    return pattern_[match.wording].has(Role::onto) || pattern_[match.wording].has(Role::direction)
               ? 0
               : static_cast<std::uint8_t>(2 * std::to_underlying(sort) + (bare_[match.wording] ? 1 : 0));
  }

  [[nodiscard]] bool isListed(std::size_t index) const {
    for (const std::size_t other : {index - 1, index + 1, index - 2, index + 2}) {
      if (at(other) != nullptr && lead(other).words == lead(index).words && !lead(index).wordy) return true;
    }
    return at(index + 1) != nullptr && all_[index + 1].begin - all_[index].end <= 3 &&
           all_[index + 1].wording == all_[index].wording;
  }

  /// "Move 3 discs from A to C", or "Goal: A -> C"; but some programs say "discs" on every line.
  [[nodiscard]] bool isSummary(std::size_t index) const {
    const Lead& own = lead(index);
    if (hasNumberedDisc(all_[index])) return false;
    const bool leadsList =
        at(index + 1) != nullptr && all_[index + 1].line == all_[index].line && !trail(index).contains(':');
    const auto isUsual = [&](bool Lead::* says) {
      return std::ranges::any_of(std::array{index - 1, index + 1}, [&](std::size_t other) {
        return lead(other).*says && !lead(other).counted && lead(other).words == own.words;
      });
    };
    if (own.counted || (own.several && !isUsual(&Lead::several) && !leadsList)) return true;
    if (!leadsList && (own.countedBeforeColon || (own.title && !isUsual(&Lead::title)))) return true;
    const bool atEdge = index == 0 || index + 1 == all_.size();
    const auto endsCounted = [this](std::size_t which) {
      return at(which) != nullptr && !trail(which).empty() && Lead(trail(which)).counted;
    };
    return atEdge && !own.oneDisc && all_.size() > 1 && endsCounted(index) && !endsCounted(index + 1) &&
           !endsCounted(index - 1) && !isListed(index);
  }

  /// Whether the two say the same, as far as both say anything.
  static bool agree(const Match& one, const Match* other) {
    const auto fit = [](int first, int second) { return first == second || first == kUnstated || second == kUnstated; };
    return other != nullptr && one.to == other->to && fit(one.from, other->from) && fit(one.item, other->item);
  }

  /// As "Moved" is after "Moving".
  [[nodiscard]] bool isEcho(std::size_t index) const {
    return index > 0 && lead(index).words == lead(1).words && lead(index - 1).words != lead(1).words &&
           agree(all_[index], at(index - 1));
  }

  [[nodiscard]] bool saysEachTwice() const {
    constexpr std::size_t kFewest = 6;
    return all_.size() >= kFewest && isEcho(1) && isEcho(3) && isEcho(5) && isEcho(all_.size() - 1);
  }

  /// As the comment in "[1, 0, 2],  # disc 1 from 0 to 2".
  [[nodiscard]] bool isGloss(std::size_t index) const {
    const Match& match = all_[index];
    const Match* previous = at(index - 1);
    if (previous == nullptr || previous->line != match.line || previous->wording == match.wording) return false;
    const std::string_view between = text_.substr(previous->end, match.pegsAt - previous->end);
    const bool restyled =
        styleOf(match) != styleOf(*previous) && match.item != kUnstated && match.item == previous->item;
    return agree(match, previous) || restyled || between.contains("# ") || between.contains("//");
  }

  [[nodiscard]] bool endsInColon(std::size_t index) const {
    if (at(index) == nullptr || trail(index).empty()) return false;
    const std::size_t last = trail(index).find_last_not_of(" *");
    return last != kNotFound && trail(index)[last] == ':';
  }

  /// A line unlike its neighbours that announces a move, or the whole task.
  [[nodiscard]] bool isHeading(std::size_t index) const {
    const Match& match = all_[index];
    const Match* previous = at(index - 1);
    const Match* next = at(index + 1);
    if (next != nullptr && match.from != kUnstated && styleOf(match) != styleOf(*next) &&
        match.wording == next->wording && bare_[match.wording] && sorts_[match.to] == Sort::name) {
      return true;  // A table's heads, such as "source" and "target".
    }
    const bool colon = endsInColon(index) && !endsInColon(index - 1) && !endsInColon(index + 1);
    if (colon && next != nullptr && !hasNumberedDisc(match)) return true;
    const bool marked = colon || (lead(index).comment && !(lead(index - 1).comment && lead(index + 1).comment));
    const bool unlike = std::ranges::none_of(std::array{index - 1, index + 1}, [&](std::size_t other) {
      return at(other) != nullptr && lead(other).words == lead(index).words &&
             lead(other).comment == lead(index).comment && all_[other].wording == match.wording;
    });
    if (!unlike || all_.size() < 3) return false;
    const bool vague = match.from == kUnstated && (previous == nullptr || previous->from != kUnstated) &&
                       (next == nullptr || next->from != kUnstated);
    const bool renumbered = next != nullptr && previous != nullptr && previous->wording == next->wording &&
                            next->wording != match.wording && match.step != kUnstated;
    if ((marked || vague || renumbered || (lead(index).prominent && !lead(index + 1).prominent)) && agree(match, next))
      return true;
    if (previous == nullptr || next == nullptr) return isFrame(index);
    if (previous->wording != next->wording || (!marked && isListed(index))) return false;
    const bool bridged = previous->step != kUnstated && next->step == previous->step + 1;
    return (marked && previous->wording != match.wording) || (vague && agree(match, previous)) ||
           ((bridged || styleOf(match) != styleOf(*next)) && lead(index).wordy);
  }

  /// "From peg 1 to peg 3" above or below moves that all name their disc, unless it begins with their first word.
  [[nodiscard]] bool isFrame(std::size_t index) const {
    const std::size_t inner = index == 0 ? 1 : index - 1;
    const auto firstWord = [this](std::size_t which) {
      return lowercase(trim(text_.substr(leadBegin(which), kReach)).substr(0, 4));
    };
    if (all_[index].item != kUnstated || lead(index).oneDisc || lead(index).answers ||
        firstWord(index) == firstWord(inner) || all_[index].from != all_[index == 0 ? 1 : 0].from)
      return false;
    if (index == 0 && all_[0].to != all_.back().to && all_[1].item != kUnstated && valueOf(labels_[all_[1].item]) > 1)
      return false;
    const std::span others = std::span(all_).subspan(index == 0 ? 1 : 0, all_.size() - 1);
    return !contains(others, kUnstated, &Match::item);
  }

  /// A first line such as "3 7" gives the discs and the moves, if that many follow and no peg has such a number.
  [[nodiscard]] bool opensWithCount(std::size_t index, int stacks) const {
    if (index != 0 || !bare_[all_[0].wording]) return false;
    const int count = valueOf(labels_[all_[0].to]);
    return count > stacks && count + 1 == std::ssize(all_);
  }

  std::string_view text_;
  const Pattern& pattern_;
  std::vector<Match>& all_;
  const NameTable& labels_;
  std::vector<Sort> sorts_;
  std::vector<bool> bare_;
  /// The first says nothing.
  std::vector<Lead> leads_{Lead()};
  std::vector<std::uint16_t> leadOf_;
};

}  // namespace

std::vector<Manner> dropRemarks(std::string_view text, const Pattern& pattern, Matches& matches, int stacks,
                                std::span<const std::string> names) {
  return RemarkFinder(text, pattern, matches, sortsOf(matches, stacks, names)).drop(stacks);
}

}  // namespace stackyard::transcript
