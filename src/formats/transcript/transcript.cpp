#include "formats/transcript/transcript.hpp"

#include <algorithm>
#include <map>

#include "core/characters.hpp"
#include "core/error.hpp"
#include "formats/decode.hpp"
#include "formats/lines.hpp"
#include "formats/pairs.hpp"
#include "formats/transcript/infer/infer.hpp"
#include "formats/transcript/lists/doubts.hpp"
#include "formats/transcript/lists/lists.hpp"
#include "formats/transcript/moves/moves.hpp"
#include "formats/transcript/own/own.hpp"
#include "formats/transcript/text/token_limit.hpp"
#include "formats/transcript/text/tokens.hpp"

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

[[noreturn]] void rejectWithoutMoves(std::string_view text, const Puzzle& puzzle) {
  const Text crash = crashIn(text);
  reject(sentences({tr("The text has no moves that could be found; expected {expectation}.", expectation(puzzle)),
                    crash.empty() ? sourceCodeIn(text) : crash}));
}

/// Reads a text that is in none of Stackyard's own formats.
class PatternReader {
 public:
  PatternReader(std::string_view decoded, Replayer& replayer, const Reading& request, std::string_view pattern)
      : decoded_(decoded),
        text_(narrowed(decoded)),
        positions_(text_, replayer.puzzle()),
        replayer_(replayer),
        request_(request),
        guesses_(pattern.empty()) {
    if (guesses_) {
      found_ = inferPattern(text_, replayer, request);
    } else if (pattern != kPositionPattern) {
      found_.pattern = parsePattern(pattern);
      found_.unoriented.resize(found_.pattern.size());
      found_.matches = findMatches(text_, found_.pattern);
    }
    usesPositions_ = guesses_ || pattern == kPositionPattern;
  }

  std::optional<Transcript> read() {
    if (!choose()) return std::nullopt;
    if (!request_.fields.empty() && !list().fromPositions && wordingsUsed().front()->roles() != request_.fields) {
      recast(wordingsUsed(), request_.fields);
      found_.matches = findMatches(text_, found_.pattern);
      if (!choose()) return std::nullopt;
    }
    const MoveReader reader(matches(), found_.matches.labels, list().fromPositions ? kNone : found_.pattern, replayer_);
    const std::vector<Naming> namings = reader.namings(request_.pegs);
    const Numbering numbering = request_.discs.value_or(reader.numbering());
    read_.list = listOf(reader, namings.front(), numbering, false);
    describe(namings.front(), numbering);
    settleSize();
    if (namings.size() > 1 && !(isPairsFormat(namings.front()) && solves(read_.list))) {
      ask(interpretationOf(namings[1], numbering, false));
    } else if (failsAtOnce()) {
      considerOthers(reader, namings.front(), numbering);
    }
    if (read_.question.empty()) read_.question = doubt();
    read_.remarks = {crashIn(decoded_), contradiction(), nameOtherLists()};
    std::erase(read_.remarks, Text());
    read_.weighed = std::move(found_.weighed);
    return std::move(read_);
  }

 private:
  static inline const Pattern kNone;

  [[nodiscard]] const List& list() const { return lists_[chosen_]; }
  [[nodiscard]] std::span<const Match> matchesOf(const List& which) const {
    return std::span(found_.matches.all).subspan(which.first, which.size());
  }
  [[nodiscard]] std::span<const Match> matches() const { return matchesOf(list()); }

  bool choose() {
    const std::vector<Manner> manners =
        dropRemarks(text_, found_.pattern, found_.matches, replayer_.stacks(), request_.pegs);
    lists_ = findLists(text_, found_.matches, manners, positions_, replayer_);
    std::erase_if(lists_, [this](const List& one) { return one.fromPositions && !usesPositions_; });
    if (lists_.empty()) return false;
    if (request_.list > std::ssize(lists_)) {
      reject(trn("The setting reading asks for list {number}, but the text has {count} list.",
                 "The setting reading asks for list {number}, but the text has {count} lists.", lists_.size(),
                 *request_.list));
    }
    chosen_ = request_.list ? *request_.list - 1 : chooseList(lists_, found_.matches, replayer_.givenDiscs());
    return true;
  }

  /// The commonest first.
  std::vector<Wording*> wordingsUsed() {
    std::vector<int> uses(found_.pattern.size());
    for (const Match& match : list().fromPositions ? std::span<const Match>() : matches()) ++uses[match.wording];
    std::vector<Wording*> used;
    for (std::size_t wording = 0; wording < uses.size(); ++wording) {
      if (uses[wording] > 0) used.push_back(&found_.pattern[wording]);
    }
    std::ranges::stable_sort(used, std::greater(),
                             [&](const Wording* wording) { return uses[wording - found_.pattern.data()]; });
    return used;
  }

  const Puzzle& puzzleFor(const MoveList& moves) {
    return replayer_.infersSize() ? replayer_.puzzleFor(rawMovesOf(moves)) : replayer_.puzzle();
  }
  bool solves(const MoveList& moves) { return replay(puzzleFor(moves), moves).solves(); }

  MoveList listOf(const MoveReader& reader, const Naming& naming, Numbering numbering, bool swapped) {
    MoveList moves = reader.list(naming.labels, numbering, swapped);
    if (replayer_.puzzle().isParallel() && !list().fromPositions)
      joinParallelMoves(text_, matches(), puzzleFor(moves), moves);
    return moves;
  }

  Interpretation interpretationOf(const Naming& naming, Numbering numbering, bool swapped) {
    const Family& family = replayer_.puzzle().family();
    const std::array numberings{Text(), tr("discs from 0"), tr("disc 1 is the largest")};
    Reading reading{.list = request_.list};
    if (numbering != Numbering::fromOne) reading.discs = numbering;
    Texts words{tr("the position after each move")};
    if (!list().fromPositions) {
      reading.pegs = naming.request;
      reading.fields = wordingsUsed().front()->roles();
      std::vector<std::string> names;
      for (Role& role : reading.fields) {
        if (swapped && (role == Role::from || role == Role::to)) role = role == Role::to ? Role::from : Role::to;
        names.push_back(nameOf(role, family));
      }
      words = {tr("fields: {fields}", join(names, ", ")),
               family.stackNoun.key == "peg" ? tr("pegs {names}", naming.words) : tr("stacks {names}", naming.words)};
    }
    words.push_back(numberings[std::to_underlying(numbering)]);
    return {withIgnored(withSemicolons(words), ignored_), writeReading(reading, family)};
  }

  /// Fills in the lines that were read, the reading and the pattern.
  void describe(const Naming& naming, Numbering numbering) {
    const std::span moves = matches();
    auto next = moves.begin();
    for (Lines lines(text_); lines.next();) {
      const auto begin = static_cast<std::size_t>(lines.text().data() - text_.data());
      while (next != moves.end() && next->end <= begin) ++next;
      const bool used = next != moves.end() && next->begin <= begin + lines.text().size();
      read_.linesRead.push_back(used);
      ignored_ += !used && lines.text().find_first_not_of(" \t[]{}(),") != kNotFound ? 1 : 0;
    }
    read_.reading = interpretationOf(naming, numbering, false);
    std::vector<Wording*> used = wordingsUsed();
    std::ranges::sort(used);
    Pattern pattern;
    for (const Wording* wording : used) pattern.push_back(*wording);
    read_.pattern =
        list().fromPositions ? std::string(kPositionPattern) : writePattern(pattern, replayer_.puzzle().family());
  }

  /// A size that the text states is the puzzle's, unless the list solves another.
  void settleSize() {
    read_.puzzle = puzzleFor(read_.list).shared_from_this();
    read_.inferred = replayer_.infersSize();
    std::vector<int> stated = list().heading.sizes;
    if (!list().fromPositions)
      std::erase_if(stated, [this](int size) { return size > 1 && std::cmp_equal(size, list().size()); });
    const int discs = itemsIn(read_.puzzle->start());
    std::erase_if(stated, [&](int size) { return size < discs && contains(list().heading.parts, size); });
    if (!read_.inferred || stated.empty() || contains(stated, discs)) return;
    if (replay(*read_.puzzle, read_.list).solves() && !list().fromPositions) {
      read_.question = trn("The text speaks of {count} disc, but its list moves {moved}. Give the number of discs.",
                           "The text speaks of {count} discs, but its list moves {moved}. Give the number of discs.",
                           stated.back(), discs);
    } else if (stated.size() == 1) {
      replayer_.assume(stated.front());
      read_.puzzle = puzzleFor(read_.list).shared_from_this();
    }
  }

  /// Our own `pairs`, which number from 0 by definition.
  [[nodiscard]] bool isPairsFormat(const Naming& naming) const {
    return text_.find_first_not_of("0123456789 ;\n") == kNotFound && naming.request.front() == "0";
  }

  [[nodiscard]] bool failsAtOnce() const {
    const MoveList first{.moves = {read_.list.moves.front()}, .names = read_.list.names};
    return replay(*read_.puzzle, first).illegal.has_value();
  }

  void ask(const Interpretation& other) {
    read_.question = tr("The text can be read in more than one way, with different verdicts.");
    read_.alternatives = {read_.reading, other};
  }

  /// A list that fails at once may have its fields or its discs the other way round. That is for the user to say:
  /// words that we don't know leave it open, and otherwise the list is wrong as it stands.
  void considerOthers(const MoveReader& reader, const Naming& naming, Numbering numbering) {
    if (!request_.discs && matches().front().item != kUnstated &&
        solves(listOf(reader, naming, Numbering::reversed, false))) {
      read_.suggestion = interpretationOf(naming, Numbering::reversed, false);
      return;
    }
    const std::vector<Wording*> used = wordingsUsed();
    if (!request_.fields.empty() || used.empty() ||
        !std::ranges::all_of(used, [](const Wording* wording) { return wording->has(Role::from); }))
      return;
    const Naming swapped = reader.namings(request_.pegs, true).front();
    if (!solves(listOf(reader, swapped, numbering, true))) return;
    if (found_.unoriented[used.front() - found_.pattern.data()]) return ask(interpretationOf(swapped, numbering, true));
    read_.suggestion = interpretationOf(swapped, numbering, true);
  }

  Text doubt() {
    constexpr std::size_t kFewest = 3;
    if (list().working && !request_.list) {
      read_.alternatives = {listInterpretation(chosen_)};
      return tr("The text has moves only in its working, and no final answer.");
    }
    const bool isLast = chosen_ + 1 == lists_.size() && !request_.list;
    if (Text unread = isLast ? unreadAnswerIn(std::string_view(text_).substr(matches().back().end)) : Text();
        !unread.empty()) {
      read_.alternatives = {listInterpretation(chosen_)};
      return unread;
    }
    if (list().size() < kFewest || list().aside) {
      if (!crashIn(decoded_).empty() || !sourceCodeIn(decoded_).empty()) {
        if (guesses_ && (replayer_.infersSize() || !solves(read_.list) || text_.size() > 200))
          rejectWithoutMoves(decoded_, replayer_.puzzle());
      }
    }
    if (list().size() == 1 && replayer_.infersSize() && !contains(list().heading.sizes, 1)) {
      return tr("Only one move was found, which can't tell the size of the puzzle. Give the number of discs.");
    }
    if (!guesses_ || list().fromPositions || !request_.fields.empty()) return {};
    const std::span opening = matches().first(std::min<std::size_t>(list().size(), 64));
    const bool garbled =
        failsAtOnce() || std::ranges::any_of(opening, [](const Match& match) { return match.from == match.to; });
    const bool vague = (list().bare || found_.unoriented[opening.front().wording]) && opening.front().item == kUnstated;
    if (Text unread = vague && garbled ? unreadAmid(text_, matches()) : Text(); !unread.empty()) return unread;
    const Text nearMiss = nearMissAmid(text_, matches(), found_.matches.labels);
    return !nearMiss.empty() && solves(read_.list) ? nearMiss : Text();
  }

  [[nodiscard]] Interpretation listInterpretation(std::size_t index) const {
    const std::span moves = matchesOf(lists_[index]);
    return {trn("list {number}, with {count} move from line {line}",
                "list {number}, with {count} moves from line {line}", moves.size(), index + 1, moves.front().line),
            concat("list=", index + 1)};
  }

  Text nameOtherLists() {
    constexpr std::size_t kMostOffered = 8;
    if (lists_.size() == 1) return {};
    for (std::size_t index = lists_.size() - std::min(lists_.size(), kMostOffered); index < lists_.size(); ++index) {
      if (index != chosen_) read_.otherLists.push_back(listInterpretation(index));
    }
    return trn("The text has {count} list, and this verdict is on {list}.",
               "The text has {count} lists, and this verdict is on {list}.", lists_.size(),
               listInterpretation(chosen_).words);
  }

  /// The first position amid the moves that is neither the one before the next move nor the one after it.
  [[nodiscard]] Text contradiction() const {
    if (list().fromPositions || positions_.all().empty() || read_.puzzle->isParallel()) return {};
    const std::vector<RawMove> moves = rawMovesOf(read_.list);
    Position position = numberedStart(*read_.puzzle);
    const auto make = [&](Position& on, std::size_t index) {
      const int from = moves[index].from == kUnstated ? stackHolding(on, moves[index].item) : moves[index].from;
      if (from < 0 || std::max(from, moves[index].to) >= std::ssize(on) || on[from].empty()) return;
      on[moves[index].to].push_back(on[from].back());
      if (from != moves[index].to) on[from].pop_back();
    };
    const auto fits = [](const Position& one, const Position& other) {
      return std::ranges::equal(one, other, {}, &Stack::size, &Stack::size);
    };
    std::size_t made = 0;
    for (const Positions::Shown& shown : positions_.all()) {
      if (shown.damaged || shown.begin < matches().front().begin) continue;
      for (; made < moves.size() && matches()[made].begin < shown.begin; ++made) make(position, made);
      const auto line = [&] { return std::ranges::count(std::string_view(text_).substr(0, shown.begin), '\n') + 1; };
      if (made == moves.size() && line() > matches().back().line + 1) break;
      const Position seen = positions_[shown];
      if (fits(seen, position) || itemsIn(seen) != itemsIn(position)) continue;
      Position ahead = position;
      if (made < moves.size()) make(ahead, made);
      if (!fits(seen, ahead))
        return tr("The position on line {line} isn't the one that the moves lead to. Only the moves were judged.",
                  line());
    }
    return {};
  }

  std::string_view decoded_;
  /// With plain digits and without its positions, but with every line where it was.
  std::string text_;
  Positions positions_;
  Replayer& replayer_;
  const Reading& request_;
  bool guesses_;
  bool usesPositions_ = false;
  Inference found_;
  std::vector<List> lists_;
  std::size_t chosen_ = 0;
  int ignored_ = 0;
  Transcript read_;
};

std::optional<Transcript> readSuggested(std::string_view text, const Settings& settings, std::string_view reading,
                                        std::string_view pattern) {
  Replayer replayer(settings);
  try {
    return PatternReader(text, replayer, parseReading(reading), pattern).read();
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

void checkOverrides(std::string_view reading, std::string_view pattern) {
  parseReading(reading);
  if (trim(pattern) != kPositionPattern) parsePattern(pattern);
}

Transcript readTranscript(std::string_view bytes, const Settings& settings, std::string_view reading,
                          std::string_view pattern) {
  const Reading request = parseReading(reading);
  pattern = trim(pattern);
  Replayer replayer(settings);
  refuseOverlongList(bytes, replayer.stacks());
  const auto puzzle = replayer.puzzle().shared_from_this();
  const bool pairs = movesAreStackPairs(*puzzle);
  if (!pairs && !pattern.empty())
    reject("A pattern is for puzzles whose moves go from one stack to another; this one takes {expectation}.",
           expectation(*puzzle));
  // An empty list is accepted only if the start is already the goal.
  const bool needsNone = !replayer.infersSize() && puzzle->isGoal(puzzle->start());
  std::string text = needsNone && trim(bytes).empty() ? "" : decodeText(bytes, expectation(*puzzle));

  const bool overridden = !request.fields.empty() || !request.pegs.empty() || request.discs || !pattern.empty();
  std::optional<Transcript> read;
  if (!overridden || !pairs) read = readOwnListing(text, replayer);
  if (!read && pairs) read = PatternReader(text, replayer, request, pattern).read();
  if (read && read->suggestion) {
    // Other roles can change what the pattern matches.
    const auto other = readSuggested(text, settings, read->suggestion->value, pattern);
    if (!other || !other->question.empty() || !replay(*other->puzzle, other->list).solves()) read->suggestion.reset();
  }
  if (!read && needsNone) read.emplace().reading.words = tr("no moves");
  if (!read && !pattern.empty()) reject("No line of the text has a move in the pattern {pattern}.", inQuotes(pattern));
  if (!read) rejectWithoutMoves(text, *puzzle);
  if (!read->puzzle) {
    read->puzzle = replayer.puzzleFor(rawMovesOf(read->list)).shared_from_this();
    read->inferred = replayer.infersSize();
    for (const ListedMove& move : read->list.moves) {
      read->linesRead.resize(std::max<std::size_t>(read->linesRead.size(), move.line));
      if (move.line > 0) read->linesRead[move.line - 1] = true;
    }
  }
  if (read->list.moves.empty() && !read->puzzle->isGoal(read->puzzle->start())) rejectWithoutMoves(text, *puzzle);
  read->text = std::move(text);
  return *std::move(read);
}

}  // namespace stackyard::transcript
