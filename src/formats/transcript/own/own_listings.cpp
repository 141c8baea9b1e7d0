#include <algorithm>
#include <array>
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
#include "formats/transcript/read/matches.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard::transcript {
namespace {

NameTable stackNames(const Puzzle& puzzle) {
  NameTable names;
  for (int stack = 0; stack < std::ssize(puzzle.start()); ++stack) names.intern(puzzle.stackName(stack));
  return names;
}

bool isJsonListing(std::string_view text) { return trim(text).starts_with('{') && text.contains("\"lowerBound\""); }

bool isLinkWithPlan(std::string_view text) {
  return text.size() <= 2 * kLongestLink && !trim(text).contains('\n') && text.contains("plan=") &&
         (text.contains("#v=") || trim(text).starts_with("v="));
}

/// Says whether the text gave more than a tower's size.
bool adoptPuzzleIn(std::string_view text, GivenPuzzle& given) {
  if (!given.infersSize() || !(isJsonListing(text) || isLinkWithPlan(text)) || !given.puzzle().settings().empty())
    return false;
  // A listing's settings come before its steps, which may be millions.
  const std::size_t steps = text.find(",\"steps\":[\n");
  const std::string head = concat(text.substr(0, steps), steps == kNotFound ? "" : "}");
  const auto puzzle = openPuzzle(isJsonListing(text) ? readPuzzleFile(head, {}).settings : readLink(trim(text)));
  Settings settings = settingsOf(*puzzle);
  GivenPuzzle stated(settings);
  settings.erase("discs");
  if (!settings.empty()) given = std::move(stated);
  given.assume(itemsIn(puzzle->start()));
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
  return listOf(plan.steps, 1);
}

std::optional<MoveList> readJsonListing(std::string_view text, const Puzzle& /*puzzle*/) {
  return isJsonListing(text) ? readJson(text).steps : std::nullopt;
}

std::optional<MoveList> readCsvListing(std::string_view text, const Puzzle& puzzle) {
  if (!text.starts_with("step")) return std::nullopt;
  const char separator = csvSeparator(firstOf(text, text.find('\n')));
  const std::vector<std::string_view> heads = split(firstOf(text.substr(0, text.find('\n')), 100), separator);
  const auto column = [&](auto head) -> std::size_t { return std::ranges::find(heads, head) - heads.begin(); };
  if (column("step") != 0 || column(puzzle.family().itemNoun.key) != 1 || column("to") != column("from") + 1)
    return std::nullopt;

  const NameTable stacks = stackNames(puzzle);
  MoveList list;
  bool ours = true;
  std::string step;
  forEachCsvRow(text, separator, [&](const CsvRow& row) {
    if (row.line == 1 || !ours || row.cell(column("to")) == bay::kShip) return;
    const int from = stacks.find(row.cell(column("from")));
    const int to = stacks.find(row.cell(column("to")));
    ours = std::min(from, to) != NameTable::kAbsent &&
           (row.cell(1) != "0" || !list.moves.empty() || stackHolding(numberedStart(puzzle), 0) != kUnstated);
    if (!ours) return;
    std::string_view name = row.cell(1);
    // Data frames print whole numbers as "3.0".
    if (name.ends_with(".0") && movesAreStackPairs(puzzle)) name.remove_suffix(2);
    const bool sameStep = row.cell(0).empty() || std::exchange(step, row.cell(0)) == row.cell(0);
    const Move move{.from = from, .to = to, .load = numberOf(row.cell(column("load")))};
    const bool joined = sameStep && !list.moves.empty() && puzzle.isParallel();
    list.moves.push_back({move, name.empty() ? kUnstated : list.names.intern(name), row.line, joined});
  });
  return ours ? std::optional(std::move(list)) : std::nullopt;
}

/// What follows "12. ", if the line begins so.
std::optional<std::string_view> afterCounter(std::string_view line) {
  const std::size_t digits = line.find_first_not_of(kDigits);
  if (digits == 0 || digits == kNotFound || !line.substr(digits).starts_with(". ")) return std::nullopt;
  return line.substr(digits + 2);
}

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
  const Text item = named(puzzle.family().itemNoun, verbatim("{item}"));
  const Text wording = message(kMoveInWords, {item, verbatim("{from}"), verbatim("{to}")});
  const auto [all, labels] = findMatches(lines.rest(), parsePattern(catalogue.render(wording)));
  const std::string allowed = catalogue.render(withSemicolons({verbatim(kDigits), verbatim(". \n")}));
  const NameTable stacks = stackNames(puzzle);
  const auto stackOf = [&](std::string_view name) { return stacks.find(name) < 0 ? kNoSuchStack : stacks.find(name); };
  MoveList list;
  for (std::size_t at = 0; gapBefore(lines.rest(), all, at).find_first_not_of(allowed) == kNotFound; ++at) {
    if (at == all.size()) return list;
    const Move move{.from = stackOf(labels[all[at].from]), .to = stackOf(labels[all[at].to])};
    const bool joined = puzzle.isParallel() && at > 0 && all[at - 1].line == all[at].line;
    list.moves.push_back({move, list.names.intern(labels[all[at].item]), lines.number() + all[at].line, joined});
  }
  return std::nullopt;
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
    const bool pairs = movesAreStackPairs(puzzle);
    if (!move && (list.moves.empty() ? pairs || !words : pairs && !words)) return std::nullopt;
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
  const bool ends = lines.rest().empty();
  if (lines.number() < (ends ? 2 : 3) || lines.number() > kMostHeadLines || (ends && !puzzle.isGoal(puzzle.start())))
    return std::nullopt;
  const auto hasId = [&](const Stack& stack) { return !stack.empty() && !puzzle.itemId(stack.front()).empty(); };
  const bool worded = movesAreStackPairs(puzzle) && std::ranges::none_of(puzzle.start(), hasId);
  std::optional<MoveList> best;
  for (const Catalogue* catalogue : catalogues()) {
    if (!text.starts_with(catalogue->render(puzzle.family().title))) continue;
    auto list = (worded ? readWordedPairs : readDescribedSteps)(lines, puzzle, *catalogue);
    // Two languages may share a title.
    if (list && (!best || (best->objection && best->objection->first == 0))) best = std::move(list);
  }
  return best;
}

/// A line that begins as the steps do is one, even if the puzzle can make nothing of the rest.
std::optional<MoveList> readPairsListing(std::string_view text, const Puzzle& puzzle) {
  if (movesAreStackPairs(puzzle)) return std::nullopt;
  const auto verb = [](std::string_view step) { return lowercase(step.substr(0, step.find_first_of(" \t"))); };
  NameTable verbs;
  for (int code = 0; code < 2; ++code) verbs.intern(verb(puzzle.writePair(puzzle.decode({code, 0}))));
  MoveList list;
  for (Lines lines(text); lines.next();) {
    const std::string_view step = afterCounter(trim(lines.text())).value_or(trim(lines.text()));
    // Pairs may be printed as tuples or as CSV.
    std::string plain(step);
    std::ranges::replace_if(plain, [](char byte) { return std::string_view("()[],;:\"'").contains(byte); }, ' ');
    const auto move = puzzle.readPair(step).or_else([&] { return puzzle.readPair(plain); });
    if (move || (step.contains(' ') && verbs.find(verb(step)) != NameTable::kAbsent))
      addOrObject(move, lines.number(), list);
  }
  return list;
}

}  // namespace

std::optional<Transcript> readOwnListing(std::string_view text, GivenPuzzle& given) {
  using Reader = std::optional<MoveList> (*)(std::string_view, const Puzzle&);
  constexpr std::array<std::pair<Reader, Phrase>, 5> kReaders{{
      {readLinkListing, phrase("the plan in a link")},
      {readJsonListing, phrase("Stackyard's own JSON")},
      {readCsvListing, phrase("a table of steps with the heads of Stackyard's own CSV")},
      {readTextListing, phrase("Stackyard's own text")},
      {readPairsListing, phrase("a step on each line, as in the format pairs")},
  }};
  Transcript read;
  if (adoptPuzzleIn(text, given)) read.remarks = {tr("No puzzle was given, so it is the one that the text states.")};
  for (const auto& [reader, words] : kReaders) {
    auto list = reader(text, given.puzzle());
    if (!list) continue;
    // Pairs have no heading to tell them by, so a text may hold a few amid steps in other words.
    auto named = reader == readPairsListing ? readNamedItems(text, given.puzzle()) : std::nullopt;
    if (named && named->list.moves.size() > list->moves.size()) return named;
    read.list = *std::move(list);
    read.reading.words = words;
    return read;
  }
  return std::nullopt;
}

}  // namespace stackyard::transcript
