#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <utility>

#include "core/catalogue.hpp"
#include "core/characters.hpp"
#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/simulator.hpp"
#include "formats/bay/lifts.hpp"
#include "formats/csv.hpp"
#include "formats/json.hpp"
#include "formats/lines.hpp"
#include "formats/link.hpp"
#include "formats/packed_plan.hpp"
#include "formats/pairs.hpp"
#include "formats/puzzle_file.hpp"
#include "formats/transcript/own/own.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard::transcript {
namespace {

using StackNumbers = std::map<std::string, int, std::less<>>;

StackNumbers stackNumbers(const Puzzle& puzzle) {
  StackNumbers numbers;
  for (int stack = 0; stack < std::ssize(puzzle.start()); ++stack) numbers[puzzle.stackName(stack)] = stack;
  return numbers;
}

std::optional<int> stackNamed(const StackNumbers& numbers, std::string_view name) {
  const auto found = numbers.find(name);
  return found == numbers.end() ? std::nullopt : std::optional(found->second);
}

bool isJsonListing(std::string_view text) { return trim(text).starts_with('{') && text.contains("\"lowerBound\""); }

bool isLinkWithPlan(std::string_view text) {
  return text.size() <= 2 * kLongestLink && !trim(text).contains('\n') && text.contains("plan=") &&
         (text.contains("#v=") || trim(text).starts_with("v="));
}

/// Says whether the text gave more than a tower's size.
bool adoptPuzzleIn(std::string_view text, Replayer& replayer) {
  if (!replayer.infersSize() || !replayer.puzzle().settings().empty() || !(isJsonListing(text) || isLinkWithPlan(text)))
    return false;
  // A listing's settings come before its steps, which may be millions.
  const std::size_t steps = text.find(",\"steps\":[\n");
  const auto puzzle = openPuzzle(
      !isJsonListing(text)
          ? readLink(trim(text))
          : readPuzzleFile(steps == kNotFound ? std::string(text) : concat(text.substr(0, steps), "}"), {}).settings);
  Settings settings = settingsOf(*puzzle);
  settings.erase("discs");
  if (settings.empty()) {
    replayer.assume(itemsIn(puzzle->start()));
  } else {
    replayer.adopt(settingsOf(*puzzle));
    if (replayer.infersSize()) replayer.assume(itemsIn(puzzle->start()));
  }
  return !settings.empty();
}

std::optional<MoveList> readLinkListing(std::string_view text, const Puzzle& puzzle) {
  if (!isLinkWithPlan(text)) return std::nullopt;
  const Settings link = readLink(trim(text));
  const auto own = openPuzzle(link);
  if (&own->family() != &puzzle.family())
    reject("The link is to another kind of puzzle: {title}.", own->family().title);
  const UnpackedPlan plan = unpackPlan(*own, link.raw(setting::kPlan.name));
  if (plan.cutOff()) reject(cutOffRemark(*own, plan));
  MoveList list;
  for (const Step& step : plan.steps) {
    for (const Move& move : step) list.moves.push_back({.move = move, .line = 1, .joined = &move != step.data()});
  }
  return list;
}

std::optional<MoveList> readJsonListing(std::string_view text, const Puzzle& /*puzzle*/) {
  return isJsonListing(text) ? readJson(text).steps : std::nullopt;
}

std::optional<MoveList> readCsvListing(std::string_view text, const Puzzle& puzzle) {
  const char separator = csvSeparator(firstOf(text, text.find('\n')));
  const std::vector<std::string_view> heads = split(firstOf(text.substr(0, text.find('\n')), 100), separator);
  const auto column = [&heads](std::string_view head) {
    return static_cast<std::size_t>(std::ranges::find(heads, head) - heads.begin());
  };
  if (column("step") != 0 || column(puzzle.family().itemNoun.key) != 1 || column("to") != column("from") + 1)
    return std::nullopt;

  const StackNumbers stacks = stackNumbers(puzzle);
  MoveList list;
  bool ours = true;
  const bool numbered = movesAreStackPairs(puzzle);
  std::string step;
  bool stepBegun = false;
  forEachCsvRow(text, separator, [&](const CsvRow& row) {
    if (row.line == 1 || !ours || row.cell(column("to")) == bay::kShip) return;
    const auto from = stackNamed(stacks, row.cell(column("from")));
    const auto to = stackNamed(stacks, row.cell(column("to")));
    ours = from && to &&
           (row.cell(1) != "0" || !list.moves.empty() || stackHolding(numberedStart(puzzle), 0) != kUnstated);
    if (!ours) return;
    const int load = Count::parse(row.cell(column("load"))).transform(&Count::toInt).value_or(kUnstated);
    std::string_view name = row.cell(1);
    // Data frames print whole numbers as "3.0".
    if (numbered && name.ends_with(".0")) name.remove_suffix(2);
    if (!row.cell(0).empty() && std::exchange(step, row.cell(0)) != row.cell(0)) stepBegun = false;
    list.moves.push_back({.move = {.from = *from, .to = *to, .load = load},
                          .name = name.empty() ? kUnstated : list.names.intern(name),
                          .line = row.line,
                          .joined = std::exchange(stepBegun, true) && puzzle.isParallel()});
  });
  return ours ? std::optional(std::move(list)) : std::nullopt;
}

/// What follows "12. ", if the line begins so.
std::optional<std::string_view> afterCounter(std::string_view line) {
  const std::size_t digits = line.find_first_not_of("0123456789");
  if (digits == 0 || digits == std::string_view::npos || !line.substr(digits).starts_with(". ")) return std::nullopt;
  return line.substr(digits + 2);
}

/// A message as a language words it, for taking its arguments back out of a line.
class Rendering {
 public:
  /// The message's arguments are "\1", "\2" and "\3".
  Rendering(const Text& message, const Catalogue& catalogue) : text_(catalogue.render(message)) {}

  [[nodiscard]] std::optional<std::array<std::string_view, 3>> argumentsIn(std::string_view line) const {
    constexpr std::string_view kMarks = "\1\2\3";
    std::array<std::string_view, 3> arguments;
    std::string_view rest = text_;
    while (!rest.empty() && !line.empty()) {
      if (!kMarks.contains(rest.front())) {
        if (rest.front() != line.front()) return std::nullopt;
        line.remove_prefix(1);
      } else {
        const std::string_view next = rest.substr(1, rest.find_first_of(kMarks, 1) - 1);
        const std::size_t size = next.empty() ? line.size() : std::min(line.find(next, 1), line.size());
        arguments[rest.front() - 1] = line.substr(0, size);
        line.remove_prefix(size);
      }
      rest.remove_prefix(1);
    }
    return rest.empty() && line.empty() ? std::optional(arguments) : std::nullopt;
  }

 private:
  std::string text_;
};

/// The move that the puzzle describes in these words: most likely a legal one, or else any.
std::optional<Move> moveDescribed(std::string_view words, const Puzzle& puzzle, const Position& position,
                                  const Catalogue& catalogue) {
  const auto fits = [&](const Move& move) {
    return trim(withoutControls(catalogue.render(puzzle.describe(move)))) == words;
  };
  for (const Step& step : movesAreStackPairs(puzzle) ? std::vector<Step>() : puzzle.legalSteps(position, SIZE_MAX)) {
    if (fits(step.front())) return step.front();
  }
  for (int from = 0; from < std::ssize(position); ++from) {
    for (const Item item : std::views::reverse(position[from])) {
      if (!words.contains(withoutControls(puzzle.itemId(item)))) continue;
      for (int to = 0; to < std::ssize(position); ++to) {
        if (fits({from, to, item})) return Move{from, to, item};
      }
    }
  }
  return std::nullopt;
}

/// Adds the move, or an objection if there is none.
void addOrObject(const std::optional<Move>& move, int line, MoveList& list) {
  if (!move && !list.objection) list.objection.emplace(list.moves.size(), tr("The rules allow no such step here."));
  list.moves.push_back({.move = move.value_or(Move()), .line = line});
}

/// Steps that are worded as `kMoveInWords`, whose items the puzzle needn't have.
std::optional<MoveList> readWordedPairs(Lines lines, const Puzzle& puzzle, const Catalogue& catalogue) {
  const Rendering rendering(
      message(kMoveInWords, {named(puzzle.family().itemNoun, verbatim("\1")), verbatim("\2"), verbatim("\3")}),
      catalogue);
  const std::string both = catalogue.render(withSemicolons({verbatim("\1"), verbatim("\2")}));
  const std::string_view separator = std::string_view(both).substr(1, both.size() - 2);
  const StackNumbers stacks = stackNumbers(puzzle);
  MoveList list;
  while (lines.next()) {
    if (trim(lines.text()).empty()) continue;
    std::optional<std::string_view> words = afterCounter(trim(lines.text()));
    for (bool joined = false; !joined || !words->empty(); joined = true) {
      const std::size_t end = words && puzzle.isParallel() ? words->find(separator) : kNotFound;
      const auto parts = words ? rendering.argumentsIn(words->substr(0, end)) : std::nullopt;
      if (!parts || std::ranges::any_of(*parts, [](std::string_view part) { return part.contains(' '); }))
        return std::nullopt;
      const auto [item, from, to] = *parts;
      list.moves.push_back({.move = {.from = stackNamed(stacks, from).value_or(kNoSuchStack),
                                     .to = stackNamed(stacks, to).value_or(kNoSuchStack)},
                            .name = list.names.intern(item),
                            .line = lines.number(),
                            .joined = joined});
      words = end == kNotFound ? std::string_view() : words->substr(end + separator.size());
    }
  }
  return list;
}

/// Steps in the puzzle's own words. The first must be one, or else the language is another.
std::optional<MoveList> readDescribedSteps(Lines lines, const Puzzle& puzzle, const Catalogue& catalogue) {
  MoveList list;
  Position position = puzzle.start();
  bool legal = true;
  while (lines.next()) {
    if (trim(lines.text()).empty()) continue;
    const auto words = afterCounter(trim(lines.text()));
    auto move = !words ? std::nullopt : legal ? moveDescribed(*words, puzzle, position, catalogue) : Move();
    if (!move && (list.moves.empty() || (!words && movesAreStackPairs(puzzle))) &&
        (movesAreStackPairs(puzzle) || !words))
      return std::nullopt;
    if (!words) continue;
    addOrObject(move, lines.number(), list);
    legal = legal && move && !takeStep(puzzle, position, {&*move, 1});
  }
  return list;
}

/// The puzzle's title, a line or two on the plan, a blank line, and then a numbered line for each step.
std::optional<MoveList> readTextListing(std::string_view text, const Puzzle& puzzle) {
  constexpr int kMostHeadLines = 4;
  Lines lines(text);
  while (lines.next() && !trim(lines.text()).empty() && lines.number() <= kMostHeadLines) {
    if (afterCounter(trim(lines.text()))) return std::nullopt;
  }
  const bool ends = !Lines(lines).next();
  if (lines.number() < (ends ? 2 : 3) || lines.number() > kMostHeadLines || (ends && !puzzle.isGoal(puzzle.start())))
    return std::nullopt;
  const bool hasIds = std::ranges::any_of(
      puzzle.start(), [&](const Stack& stack) { return !stack.empty() && !puzzle.itemId(stack.front()).empty(); });
  std::optional<MoveList> best;
  for (const Catalogue* catalogue : catalogues()) {
    if (!text.starts_with(catalogue->render(puzzle.family().title))) continue;
    auto list = movesAreStackPairs(puzzle) && !hasIds ? readWordedPairs(lines, puzzle, *catalogue)
                                                      : readDescribedSteps(lines, puzzle, *catalogue);
    // Two languages may share a title.
    if (list && (!best || (best->objection && best->objection->first == 0))) best = std::move(list);
  }
  return best;
}

/// For pairs that are printed as tuples or as CSV.
std::string withoutPunctuation(std::string_view step) {
  std::string text(step);
  std::ranges::replace_if(text, [](char byte) { return std::string_view("()[],;:\"'").contains(byte); }, ' ');
  return text;
}

/// A line that begins as the steps do is one, even if the puzzle can make nothing of the rest.
std::optional<MoveList> readPairsListing(std::string_view text, const Puzzle& puzzle) {
  if (movesAreStackPairs(puzzle)) return std::nullopt;
  const auto stepText = [](std::string_view line) { return afterCounter(trim(line)).value_or(trim(line)); };
  const auto verb = [](std::string_view step) { return lowercase(step.substr(0, step.find_first_of(" \t"))); };
  NameTable verbs;
  for (int code = 0; code < 2; ++code) verbs.intern(verb(puzzle.writePair(puzzle.decode({code, 0}))));
  MoveList list;
  for (Lines lines(text); lines.next();) {
    const std::string_view step = stepText(lines.text());
    const auto move = puzzle.readPair(step).or_else([&] { return puzzle.readPair(withoutPunctuation(step)); });
    if (move || (step.contains(' ') && verbs.find(verb(step)) != NameTable::kAbsent))
      addOrObject(move, lines.number(), list);
  }
  return list;
}

}  // namespace

std::optional<Transcript> readOwnListing(std::string_view text, Replayer& replayer) {
  using Reader = std::optional<MoveList> (*)(std::string_view, const Puzzle&);
  constexpr std::array<std::pair<Reader, Phrase>, 5> kReaders{{
      {readLinkListing, phrase("the plan in a link")},
      {readJsonListing, phrase("Stackyard's own JSON")},
      {readCsvListing, phrase("a table of steps with the heads of Stackyard's own CSV")},
      {readTextListing, phrase("Stackyard's own text")},
      {readPairsListing, phrase("a step on each line, as in the format pairs")},
  }};
  Transcript read;
  if (adoptPuzzleIn(text, replayer)) read.remarks = {tr("No puzzle was given, so it is the one that the text states.")};
  for (const auto& [reader, words] : kReaders) {
    auto list = reader(text, replayer.puzzle());
    if (!list) continue;
    // Pairs have no heading to tell them by, so a text may hold a few amid steps in other words.
    auto named = reader == readPairsListing ? readNamedItems(text, replayer.puzzle()) : std::nullopt;
    if (named && named->list.moves.size() > list->moves.size()) return named;
    read.list = *std::move(list);
    read.reading.words = words;
    return read;
  }
  return std::nullopt;
}

}  // namespace stackyard::transcript
