#include <algorithm>
#include <unordered_map>

#include "core/ranges.hpp"
#include "formats/transcript/lists/lists.hpp"
#include "formats/transcript/text/tokens.hpp"

namespace stackyard::transcript {
namespace {

enum class Sort : std::uint8_t { unknown, number, letter, name, nothing };

Sort sortOfLabel(std::string_view label, std::span<const std::string> names) {
  if (isDigit(label.back()) && label.find_first_not_of(kDigits, 1) == kNotFound) return Sort::number;
  if (letterOf(label) != 0) return Sort::letter;
  const Tokens tokens(label);
  if (tokens[0].sense.series == Series::nothing) return Sort::nothing;
  const bool known = tokens.size() == 1 ? tokens[0].isValue() : tokens.size() == 2 && tokens[1].isNumber();
  return known || contains(names, hashOfWord(label), hashOfWord) ? Sort::name : Sort::unknown;
}

/// By label. Words of any sort are names if a few of them make up most of the pegs.
std::vector<Sort> sortsOf(const Matches& matches, std::size_t stacks, std::span<const std::string> names) {
  std::vector<Sort> sorts(matches.labels.size());
  for (int label = 0; label < matches.labels.size(); ++label) sorts[label] = sortOfLabel(matches.labels[label], names);
  std::vector<int> ends;
  for (const Match& match : std::span(matches.all).first(std::min<std::size_t>(matches.all.size(), 2000))) {
    if (match.from != kUnstated && match.from != match.to) ends.insert(ends.end(), {match.from, match.to});
  }
  const std::vector<int> pegs = commonest(ends, stacks);
  const std::size_t covered = std::ranges::count_if(ends, [&pegs](int label) { return contains(pegs, label); });
  const auto isAlike = [&](int label) { return sorts[label] != Sort::unknown && sorts[label] == sorts[pegs[0]]; };
  if (covered * 3 < ends.size() * 2 || pegs.size() < 3 || std::ranges::all_of(pegs, isAlike)) return sorts;
  for (const int label : pegs) sorts[label] = Sort::name;
  return sorts;
}

/// What the words before a match's pegs say.
struct Lead {
  std::uint64_t words = 0;
  /// Of the task, of a tower or of discs in the plural; and with a count, also before a colon.
  bool general = false;
  bool counted = false;
  bool countedBeforeColon = false;
  /// Of one disc, or of the answer.
  bool specific = false;
  bool comment = false;
  /// In bold, or beginning with "Step".
  bool prominent = false;
  bool wordy = false;
};

Lead leadOf(std::string_view text) {
  constexpr int kMostWords = 7;
  const Tokens tokens(text);
  const int end = tokens.size();
  int sentence = 0;
  int clause = 0;
  int afterPrompt = 0;
  int count = -1;
  for (int token = 0; token < end; ++token) {
    const bool afterWord = tokens[token - 1].isLongWord() && !tokens[token - 1].sense.has(Cue::filler);
    if (tokens.isSign(token, afterWord ? ".?!。" : "?!。")) sentence = clause = token + 1;
    if (tokens.isSign(token, "?:")) clause = afterPrompt = token + 1;
    const Sense sense = tokens[token].sense;
    if (tokens[token].id <= 1 && (sense.series != Series::ordinal || sense.index == 0)) continue;
    if (tokens.cuesIn(token + 1, token + 3).has(Cue::items) && tokens.spelling(token - 1) != "第") count = token;
  }
  const Sense own = tokens.cuesIn(clause, end);
  const Sense whole = tokens.cuesIn(sentence, end);
  // The last word may be the peg's own, as in "from tower A".
  const bool several = own.has(Cue::items) || tokens.cuesIn(clause, end - 1).has(Cue::whole);
  const bool title = whole.has(Cue::task) && !whole.has(Cue::answer);
  const std::string_view line = text.substr(std::min(text.find_first_not_of(' '), text.size()));
  return {.words = hashOfWords(text),
          .general = (several || title) && !whole.has(Cue::asking) && !own.has(Cue::item),
          .counted = count >= clause,
          .countedBeforeColon = count >= sentence && tokens.wordsIn(clause, end) <= 1,
          .specific = own.has(Cue::item) || (whole.has(Cue::answer) && clause > sentence),
          .comment = line.starts_with("# ") || line.starts_with("##") || line.starts_with("//"),
          .prominent = line.starts_with("**") || tokens[0].sense.has(Cue::step),
          .wordy = tokens.wordsIn(afterPrompt, end) > kMostWords};
}

class RemarkFinder {
 public:
  RemarkFinder(std::string_view text, Matches& matches, std::vector<Sort> sorts)
      : text_(text), all_(matches.all), labels_(matches.labels), sorts_(std::move(sorts)) {}

  void drop(int stacks) {
    noteManners();
    remove([this](std::size_t index) { return !namesPegs(all_[index]) && !hasFaultyPeg(index); });
    remove([this](std::size_t index) { return isSummary(index); });
    dropEchoes();
    remove([this](std::size_t index) { return isGloss(index); });
    remove([&](std::size_t index) { return isHeading(index) || isTableHead(index, stacks); });
    for (std::size_t index = 0; index < all_.size(); ++index) all_[index].listed = isListed(index);
  }

 private:
  static constexpr std::size_t kReach = 200;

  [[nodiscard]] const Lead& lead(std::size_t index) const { return leads_[index < all_.size() ? all_[index].lead : 0]; }
  [[nodiscard]] bool has(std::size_t index) const { return index < all_.size(); }
  static std::array<std::size_t, 4> near(std::size_t index) { return {index - 1, index + 1, index - 2, index + 2}; }
  /// Whether there is another match there, with the same words before its pegs.
  [[nodiscard]] bool leadsAlike(std::size_t index, std::size_t other) const {
    return has(other) && lead(other).words == lead(index).words;
  }

  /// Its line up to its pegs, from the match before.
  [[nodiscard]] std::string_view leadText(std::size_t index) const {
    const std::string_view gap = lastOf(gapBefore(text_, all_, index), kReach);
    return {gap.begin() + (gap.rfind('\n') + 1), text_.begin() + all_[index].pegsAt};
  }

  /// The rest of its line, up to the next match.
  [[nodiscard]] std::string_view trail(std::size_t index) const {
    const std::string_view gap = has(index) ? firstOf(gapBefore(text_, all_, index + 1), kReach) : "";
    return gap.substr(0, gap.find('\n'));
  }

  /// Each different lead is read once. Of its numbers it only matters whether they are more than 1.
  void noteManners() {
    constexpr std::size_t kMostLeads = 20'000;
    std::unordered_map<std::uint64_t, std::uint16_t> known;
    for (std::size_t index = 0; index < all_.size(); ++index) {
      const std::string_view words = leadText(index);
      std::uint64_t look = 0;
      for (std::size_t at = 0; at < words.size(); ++at) {
        if (isDigit(words[at]) && at > 0 && isDigit(words[at - 1])) continue;
        look = look * 131 + (isDigit(words[at]) && valueOf(words.substr(at)) > 1 ? '2' : words[at]);
      }
      if (leads_.size() < kMostLeads && known.try_emplace(look, leads_.size()).second) leads_.push_back(leadOf(words));
      Match& match = all_[index];
      match.lead = known.contains(look) ? known[look] : 0;
      match.wordy = lead(index).wordy;
      const Sort to = sorts_[match.to];
      const Sort sort = to == Sort::unknown || to == Sort::nothing ? sorts_[std::max(match.from, 0)] : to;
      if (match.goes == Role::to) match.style = std::to_underlying(sort) | (match.bare ? 8U : 0U);
    }
  }

  /// Every match is tested before any is removed.
  template <class Test>
  void remove(const Test& isRemark) {
    std::vector<bool> remarks(all_.size());
    for (std::size_t index = 0; index < all_.size(); ++index) remarks[index] = isRemark(index);
    std::erase_if(all_, [&](const Match& match) -> bool { return remarks[&match - all_.data()]; });
  }

  [[nodiscard]] bool hasNumberedDisc(const Match& match) const {
    return match.item != kUnstated && isDigit(labels_[match.item].back());
  }

  [[nodiscard]] bool namesPegs(const Match& match) const {
    if (match.goes == Role::onto) return hasNumberedDisc(match);
    const bool known = sorts_[match.to] != Sort::unknown || match.goes == Role::direction;
    if (match.from == kUnstated) return known && sorts_[match.item] != Sort::unknown;
    return known && sorts_[match.from] == sorts_[match.to];
  }

  /// As in "from A to None", or "src to dts" amid lines like it.
  [[nodiscard]] bool hasFaultyPeg(std::size_t index) const {
    const Match& match = all_[index];
    const auto [low, high] = std::minmax(sorts_[match.from == kUnstated ? match.to : match.from], sorts_[match.to]);
    if (high == Sort::nothing) return low != Sort::unknown;
    const auto isMove = [&](std::size_t other) { return leadsAlike(index, other) && namesPegs(all_[other]); };
    return !match.bare && (high != Sort::unknown || hasNumberedDisc(match)) && std::ranges::any_of(near(index), isMove);
  }

  [[nodiscard]] bool isListed(std::size_t index) const {
    const auto isAlike = [&](std::size_t other) { return leadsAlike(index, other); };
    if (!lead(index).wordy && std::ranges::any_of(near(index), isAlike)) return true;
    return has(index + 1) && all_[index + 1].begin - all_[index].end <= 3 &&
           all_[index + 1].wording == all_[index].wording;
  }

  /// "Move 3 discs from A to C", or "Goal: A -> C"; but some programs say "discs" on every line.
  [[nodiscard]] bool isSummary(std::size_t index) const {
    const Lead& own = lead(index);
    if (hasNumberedDisc(all_[index])) return false;
    if (own.counted) return true;
    const auto isAlike = [&](std::size_t other) { return leadsAlike(index, other) && !lead(other).counted; };
    const bool general = own.countedBeforeColon || (own.general && !isAlike(index - 1) && !isAlike(index + 1));
    if (general) return !has(index + 1) || all_[index + 1].line > all_[index].line || trail(index).contains(':');
    const auto endsCounted = [this](std::size_t which) { return leadOf(trail(which)).counted; };
    if (has(index - 1) == has(index + 1) || own.specific || isListed(index)) return false;
    return endsCounted(index) && !endsCounted(index + 1) && !endsCounted(index - 1);
  }

  /// Some texts say each move twice, as "Moving" and then "Moved" do. The echoes go, and so does one amid them that
  /// has lost its move.
  void dropEchoes() {
    const auto kindOf = [this](std::size_t at) { return has(at) ? mixed(lead(at).words, all_[at].wording) : 0; };
    const auto repeats = [&](std::size_t at) {
      return at > 0 && has(at) && saySame(all_[at], all_[at - 1]) && kindOf(at) != kindOf(at - 1);
    };
    remove([&](std::size_t index) {
      const std::uint64_t kind = kindOf(index);
      const bool orphan = index == 0 || (kindOf(index - 1) == kind && repeats(index - 1));
      if (!repeats(index) && (!orphan || kindOf(index + 1) == kind)) return false;
      int others = 0;
      for (std::size_t at = index - 5; at != index + 6; ++at) {
        if (at != index && kindOf(at) == kind && kindOf(at - 1) != kind) others += repeats(at) ? 1 : -2;
        if (repeats(index) && kindOf(at) == kindOf(index - 1) && !repeats(at + 1)) --others;
      }
      if (others > 1 && repeats(index)) all_[index - 1].item = std::max(all_[index - 1].item, all_[index].item);
      return others > 1;
    });
  }

  /// As the comment in "[1, 0, 2],  # disc 1 from 0 to 2".
  [[nodiscard]] bool isGloss(std::size_t index) const {
    const Match& match = all_[index];
    const Match& previous = all_[index == 0 ? 0 : index - 1];
    if (previous.line != match.line || previous.wording == match.wording) return false;
    const bool restyled = match.style != previous.style && match.item != kUnstated && match.item == previous.item;
    return saySame(match, previous) || restyled || leadText(index).contains("# ") || leadText(index).contains("//");
  }

  [[nodiscard]] bool endsInColon(std::size_t index) const {
    const std::string_view rest = trail(index);
    return rest.substr(0, rest.find_last_not_of(" *") + 1).ends_with(':');
  }

  /// A line that ends in a colon, or one unlike its neighbours that announces a move or the whole task.
  [[nodiscard]] bool isHeading(std::size_t index) const {
    const Match& match = all_[index];
    const Lead& own = lead(index);
    const bool colon = endsInColon(index) && !endsInColon(index - 1) && !endsInColon(index + 1);
    if (colon && has(index + 1) && !hasNumberedDisc(match)) return true;
    const auto isAlike = [&](std::size_t other) {
      return leadsAlike(index, other) && lead(other).comment == own.comment && all_[other].wording == match.wording;
    };
    if (all_.size() < 3 || isAlike(index - 1) || isAlike(index + 1)) return false;
    const bool marked = colon || (own.comment && !(lead(index - 1).comment && lead(index + 1).comment));
    const bool announces = marked || match.from == kUnstated || (own.prominent && !lead(index + 1).prominent);
    if (announces && has(index + 1) && saySame(match, all_[index + 1])) return true;
    const std::uint8_t usual = all_[index == 0 ? 1 : index - 1].wording;
    if (has(index - 1) && has(index + 1)) return marked && match.wording != usual && all_[index + 1].wording == usual;
    // "From peg 1 to peg 3" above or below the moves, if it is set as a remark or if only it names no disc.
    if (match.item != kUnstated || match.from != all_[index == 0 ? 1 : 0].from) return false;
    if ((marked || (index == 0 && own.wordy)) && match.wording != usual) return true;
    if (own.specific || std::ranges::count(all_, kUnstated, &Match::item) > 1) return false;
    return index > 0 || match.to == all_.back().to || valueOf(labels_[all_[1].item]) <= 1;
  }

  /// "source target" above pegs of another sort; or "3 7" above that many moves, if no peg has such a number.
  [[nodiscard]] bool isTableHead(std::size_t index, int stacks) const {
    const Match& match = all_[index];
    if (!match.bare || !has(index + 1) || match.wording != all_[index + 1].wording) return false;
    if (sorts_[match.to] == Sort::name) return match.style != all_[index + 1].style;
    return index == 0 && std::ssize(all_) > stacks + 1 && valueOf(labels_[match.to]) + 1 == std::ssize(all_);
  }

  std::string_view text_;
  std::vector<Match>& all_;
  const NameTable& labels_;
  std::vector<Sort> sorts_;
  /// The first says nothing.
  std::vector<Lead> leads_{Lead()};
};

}  // namespace

void dropRemarks(std::string_view text, Matches& matches, int stacks, std::span<const std::string> names) {
  RemarkFinder(text, matches, sortsOf(matches, stacks, names)).drop(stacks);
}

}  // namespace stackyard::transcript
