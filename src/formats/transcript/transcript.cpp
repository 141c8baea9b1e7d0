#include "formats/transcript/transcript.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/characters.hpp"
#include "core/error.hpp"
#include "formats/decode.hpp"
#include "formats/lines.hpp"
#include "formats/pairs.hpp"
#include "formats/transcript/clutter.hpp"
#include "formats/transcript/counters.hpp"
#include "formats/transcript/lexicon.hpp"
#include "formats/transcript/readers.hpp"
#include "formats/transcript/signs.hpp"
#include "formats/transcript/snapshots.hpp"
#include "formats/transcript/token_limit.hpp"
#include "formats/transcript/traces.hpp"
#include "formats/transcript/vocabulary.hpp"

namespace stackyard::transcript {
namespace {

Text expectation(const Puzzle& puzzle) {
  if (movesAreStackPairs(puzzle)) {
    return tr("a list of moves, such as \"Move {noun} 1 from A to C\", \"A -> C\" or \"1 3\"",
              puzzle.family().itemNoun.word);
  }
  const std::vector<Step> steps = puzzle.legalSteps(puzzle.start(), 1);
  if (steps.empty()) return tr("a step on each line");
  return tr("a step on each line, such as {example}", inQuotes(puzzle.writePair(steps[0][0])));
}

/// As in "13 12 32" or "113 212 132", where each digit is a peg or disc, but not in "01 03".
bool isMostlyDigitPairs(const Scan& scan, int stacks) {
  int pairs = 0;
  bool padded = true;
  for (int token = 0; token < scan.size(); ++token) {
    const TokenValue label = scan[token].label;
    const std::size_t digits = scan[token].end - scan[token].begin;
    if (label <= 0 || digits < 2 || digits > 3 || label / 10 % 10 > stacks || label % 10 > stacks) continue;
    ++pairs;
    padded = padded && label < 10;
  }
  return stacks < 10 && !padded && pairs > 2 && pairs * 4 >= scan.size() * 3;
}

/// What would mislead the readers is rewritten first, in such a way that lines stay where they were.
std::optional<Transcript> readGeneral(std::string_view decoded, Replayer& replayer, const Reading& request) {
  constexpr std::size_t kSampleBytes = 12'000;
  std::string text = narrowed(decoded);
  fillInCounters(text);
  blankOutClutter(text);
  const Snapshots snapshots(text, replayer.stacks());
  snapshots.blankOut(text);

  std::string opening(firstOf(text, kSampleBytes));
  if (opening.size() < text.size() && opening.contains('\n')) opening.resize(opening.rfind('\n'));
  ScanOptions options = learnVocabulary(opening, replayer.stacks());
  for (const std::string& name : request.pegs) {
    if (!name.empty()) options.pegWords.push_back(folded(name));
  }
  const Scan sample(opening, options);
  blankOutTraces(text, sample, options);
  spellOutSigns(text, sample);
  options.everyDigit = isMostlyDigitPairs(sample, replayer.stacks());

  const Scan scan(text, options);
  if (auto read = readSupports(scan, replayer, request)) return read;
  if (auto read = readTemplates(scan, replayer, request)) return read;
  return snapshots.read(text, replayer);
}

}  // namespace

Text withIgnored(const Text& words, int lines) {
  return lines == 0 ? words : withSemicolons({words, trn("{count} line ignored", "{count} lines ignored", lines)});
}

Transcript transcriptOf(std::string_view text, Replayer& replayer, std::span<const RawMove> moves,
                        std::span<const Extent> extents, const Text& words) {
  Transcript read{.puzzle = replayer.puzzleFor(moves).shared_from_this(), .inferred = replayer.infersSize()};
  std::unordered_map<int, int> names{{kUnstated, kUnstated}};
  read.list.moves.reserve(moves.size());
  for (const RawMove& move : moves) {
    const auto [name, fresh] = names.try_emplace(move.item);
    if (fresh) name->second = read.list.names.intern(concat(move.item));
    read.list.moves.push_back({.move = {.from = move.from, .to = move.to}, .name = name->second});
  }

  std::size_t next = 0;
  std::size_t reached = 0;
  int ignored = 0;
  for (Lines lines(text); lines.next();) {
    const auto begin = static_cast<std::size_t>(lines.text().data() - text.data());
    for (; next < moves.size() && extents[next].begin <= begin + lines.text().size(); ++next) {
      read.list.moves[next].line = lines.number();
      reached = extents[next].end;
    }
    const auto saysSomething = [](char byte) { return !std::string_view(" \t[]{}(),").contains(byte); };
    ignored += reached <= begin && std::ranges::any_of(lines.text(), saysSomething) ? 1 : 0;
  }
  read.reading.words = withIgnored(words, ignored);
  return read;
}

Transcript readTranscript(std::string_view bytes, const Settings& settings, std::string_view override) {
  const Reading request = parseReading(override);
  Replayer replayer(settings);
  refuseOverlongList(bytes, replayer.stacks());
  const Puzzle& puzzle = replayer.puzzle();
  // An empty list is accepted only if the start is already the goal.
  const bool needsNone = !replayer.infersSize() && puzzle.isGoal(puzzle.start());
  std::string text = needsNone && trim(bytes).empty() ? "" : decodeText(bytes, expectation(puzzle));

  const bool overridden = !request.fields.empty() || !request.pegs.empty() || request.discs;
  std::optional<Transcript> read;
  if (!overridden || !movesAreStackPairs(puzzle)) read = readOwnListing(text, replayer);
  if (!read && movesAreStackPairs(puzzle)) read = readGeneral(text, replayer, request);
  if (!read && needsNone) read = transcriptOf(text, replayer, {}, {}, tr("no moves"));
  if (!read || (read->list.moves.empty() && !read->puzzle->isGoal(read->puzzle->start()))) {
    reject("The text has no moves that could be found; expected {expectation}.", expectation(puzzle));
  }
  read->text = std::move(text);
  return *std::move(read);
}

}  // namespace stackyard::transcript
