#include <algorithm>

#include "core/strings.hpp"
#include "formats/lines.hpp"
#include "formats/transcript/own/own.hpp"
#include "formats/transcript/text/tokens.hpp"

namespace stackyard::transcript {
namespace {

constexpr int kSpare = 1;
constexpr int kTarget = 2;

/// Whether moves are told by their item and destination, as a pile's are.
bool movesAreNamedItems(const Puzzle& puzzle) {
  const Move move = puzzle.decode({0, 0});
  return puzzle.start().size() == 3 && move.item != kUnstated && move.from == kUnstated;
}

/// The words of a line after any counter, up to more than a step could have.
std::vector<std::string_view> wordsOf(std::string_view line) {
  constexpr std::string_view kGaps = " \t,;:.()[]{}<>=|\"'#";
  constexpr std::size_t kMostWords = 24;
  line = trim(line);
  const std::size_t digits = line.find_first_not_of("0123456789");
  if (digits != std::string_view::npos && std::string_view(".)").contains(line[digits])) line.remove_prefix(digits);
  std::vector<std::string_view> words;
  while (line.find_first_not_of(kGaps) != std::string_view::npos && words.size() < kMostWords) {
    line.remove_prefix(line.find_first_not_of(kGaps));
    const std::string_view word = line.substr(0, std::min(line.find_first_of(kGaps), line.find("->", 1)));
    line.remove_prefix(word.size());
    const bool counter = !words.empty() && senseOf(lowercase(words.back())).has(Cue::step) && parseInteger(word);
    if (!counter) words.push_back(word);
  }
  return words;
}

/// Before the item, "place" is a verb.
int stackMeant(std::string_view word, bool afterItem) {
  const std::string plain = folded(word);
  if (plain.starts_with("park") || plain == "aside" || (plain == "place" && afterItem)) return kSpare;
  if (plain == "build" || plain == "built") return kTarget;
  const std::optional<Meaning> meaning = senseOf(plain).meaning;
  return meaning && meaning->series == Series::role ? meaning->index : kUnstated;
}

/// What a line says: the items that it names, the stacks in their order, and its other words.
struct Mention {
  std::vector<int> names;
  std::vector<int> stacks;
  std::string wording;
  /// The last stack follows a word such as "from".
  bool endsWithSource = false;
};

Mention mentionIn(std::span<const std::string_view> words, const NameTable& names) {
  constexpr std::size_t kLongestName = 4;
  Mention mention;
  for (std::size_t first = 0; first < words.size(); ++first) {
    int name = NameTable::kAbsent;
    std::size_t last = std::min(first + kLongestName, words.size());
    while (name == NameTable::kAbsent && last-- > first) name = names.find({words[first].begin(), words[last].end()});
    if (name != NameTable::kAbsent) {
      mention.names.push_back(name);
      first = last;
      continue;
    }
    mention.wording += words[first];
    const int stack = stackMeant(words[first], !mention.names.empty());
    if (stack == kUnstated) continue;
    mention.stacks.push_back(stack);
    mention.endsWithSource = first > 0 && senseOf(folded(words[first - 1])).has(Cue::from);
  }
  return mention;
}

std::optional<Move> moveIn(std::string_view line, Mention mention) {
  // A line with several names lists a pile, unless the others are what the first is set on.
  if (mention.names.empty()) return std::nullopt;
  if (mention.names.size() > 1) {
    const Tokens tokens(firstOf(line, 400));
    if (!tokens.cuesIn(0, tokens.size()).has(Cue::to)) return std::nullopt;
  }
  std::vector<int>& stacks = mention.stacks;
  stacks.erase(std::ranges::unique(stacks).begin(), stacks.end());
  if (mention.endsWithSource) std::ranges::reverse(stacks);
  if (stacks.size() > 1) return Move{.from = stacks[stacks.size() - 2], .to = stacks.back()};
  if (stacks.empty() || mention.endsWithSource || stacks.back() < kSpare) return std::nullopt;
  return Move{.to = stacks.back()};
}

/// The word that stands where lines worded like this one name their item.
std::optional<std::string_view> strangerIn(std::span<const std::string_view> words, const NameTable& wordings) {
  for (const std::string_view& stranger : words) {
    std::string wording;
    for (const std::string_view& word : words) wording += &word == &stranger ? "" : word;
    if (wordings.find(wording) != NameTable::kAbsent) return stranger;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Transcript> readNamedItems(std::string_view text, const Puzzle& puzzle) {
  if (!movesAreNamedItems(puzzle)) return std::nullopt;
  NameTable items;
  for (const Stack& stack : puzzle.start()) {
    for (const Item item : stack) items.intern(puzzle.itemName(item));
  }
  NameTable wordings;
  for (Lines lines(text); lines.next();) {
    const Mention mention = mentionIn(wordsOf(lines.text()), items);
    if (moveIn(lines.text(), mention)) wordings.intern(mention.wording);
  }
  if (wordings.size() == 0) return std::nullopt;

  Transcript read;
  read.list.names = items;
  int ignored = 0;
  for (Lines lines(text); lines.next();) {
    const std::vector<std::string_view> words = wordsOf(lines.text());
    const Mention mention = mentionIn(words, items);
    if (const auto move = moveIn(lines.text(), mention)) {
      read.list.moves.push_back({.move = *move, .name = mention.names.front(), .line = lines.number()});
    } else if (const auto stranger = strangerIn(words, wordings); stranger && mention.names.empty()) {
      read.list.moves.push_back({.name = read.list.names.intern(*stranger), .line = lines.number()});
    } else if (!words.empty()) {
      ++ignored;
    }
  }
  read.reading.words = withIgnored(tr("fields: element, where it goes"), ignored);
  return read;
}

}  // namespace stackyard::transcript
