#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "core/characters.hpp"
#include "core/error.hpp"
#include "core/simulator.hpp"
#include "formats/bay/lifts.hpp"
#include "formats/csv.hpp"
#include "formats/json.hpp"
#include "formats/lines.hpp"
#include "formats/pairs.hpp"
#include "formats/transcript/readers.hpp"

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

std::optional<MoveList> readJsonListing(std::string_view text, const Puzzle& /*puzzle*/) {
  if (!trim(text).starts_with('{') || !text.contains("\"lowerBound\"")) return std::nullopt;
  return readJson(text).steps;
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

/// "container 3 (its id) from A to C"
bool addDescribedPair(std::string_view words, const Puzzle& puzzle, const StackNumbers& stacks, ListedMove move,
                      MoveList& list) {
  const std::size_t to = words.rfind(" to ");
  const std::size_t from = words.rfind(" from ", to);
  const std::size_t name = puzzle.family().itemNoun.key.size() + 1;
  if (to == std::string_view::npos || from == std::string_view::npos || from <= name || to < from + 6) return false;
  move.move.from = stackNamed(stacks, words.substr(from + 6, to - from - 6)).value_or(kNoSuchStack);
  move.move.to = stackNamed(stacks, words.substr(to + 4)).value_or(kNoSuchStack);
  move.name = list.names.intern(words.substr(name, words.find(' ', name) - name));
  list.moves.push_back(move);
  return true;
}

/// The move that the puzzle describes in these words: most likely a legal one, or else any.
std::optional<Move> moveDescribed(std::string_view words, const Puzzle& puzzle, const Position& position) {
  const auto fits = [&](const Move& move) {
    const auto alike = [](char ours, char theirs) { return ours == theirs || isControl(ours); };
    return std::ranges::equal(puzzle.describe(move).english(), words, alike);
  };
  for (const Step& step : puzzle.legalSteps(position, SIZE_MAX)) {
    if (fits(step.front())) return step.front();
  }
  for (int from = 0; from < std::ssize(position); ++from) {
    for (const Item item : position[from]) {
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

std::optional<MoveList> readTextListing(std::string_view text, const Puzzle& puzzle) {
  const bool pairs = movesAreStackPairs(puzzle);
  if (!text.starts_with(puzzle.family().title.english)) return std::nullopt;
  Lines lines(text);
  const auto isStanding = [](std::string_view line) {
    return line.starts_with("Shortest possible: ") || line.starts_with("Best found: ");
  };
  if (!lines.next() || !lines.next() || !isStanding(lines.text())) return std::nullopt;

  const StackNumbers stacks = stackNumbers(puzzle);
  MoveList list;
  Position position = puzzle.start();
  bool legal = true;
  while (lines.next()) {
    const auto words = afterCounter(trim(lines.text()));
    if (!words) continue;
    if (pairs) {
      ListedMove move{.line = lines.number()};
      for (const std::string_view part : puzzle.isParallel() ? split(*words, ';') : std::vector{*words}) {
        if (!addDescribedPair(trim(part), puzzle, stacks, move, list)) return std::nullopt;
        move.joined = true;
      }
    } else {
      auto move = legal ? moveDescribed(*words, puzzle, position) : Move();
      addOrObject(move, lines.number(), list);
      legal = legal && move && !takeStep(puzzle, position, {&*move, 1});
    }
  }
  return list;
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
  constexpr std::array<std::pair<Reader, Phrase>, 4> kReaders{{
      {readJsonListing, phrase("Stackyard's own JSON")},
      {readCsvListing, phrase("a table of steps with the heads of Stackyard's own CSV")},
      {readTextListing, phrase("Stackyard's own text")},
      {readPairsListing, phrase("a step on each line, as in the format pairs")},
  }};
  for (const auto& [reader, words] : kReaders) {
    auto list = reader(text, replayer.puzzle());
    if (!list) continue;
    // Pairs have no heading to tell them by, so a text may hold a few amid steps in other words.
    auto named = reader == readPairsListing ? readNamedItems(text, replayer.puzzle()) : std::nullopt;
    if (named && named->list.moves.size() > list->moves.size()) return named;
    const Puzzle& puzzle = replayer.puzzleFor(rawMovesOf(*list));
    return Transcript{.puzzle = puzzle.shared_from_this(),
                      .inferred = replayer.infersSize(),
                      .list = *std::move(list),
                      .reading = {.words = words}};
  }
  return std::nullopt;
}

}  // namespace stackyard::transcript
