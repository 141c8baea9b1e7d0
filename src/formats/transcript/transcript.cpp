#include "formats/transcript/transcript.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/ranges.hpp"
#include "formats/decode.hpp"
#include "formats/lines.hpp"
#include "formats/pairs.hpp"
#include "formats/transcript/infer/infer.hpp"
#include "formats/transcript/lists/lists.hpp"
#include "formats/transcript/moves/moves.hpp"
#include "formats/transcript/own/own.hpp"
#include "formats/transcript/text/tokens.hpp"

namespace stackyard::transcript {
namespace {

Text expectation(const Puzzle& puzzle) {
  const Phrase& noun = puzzle.family().itemNoun.word;
  if (movesAreStackPairs(puzzle))
    return tr("a list of moves, such as \"Move {noun} 1 from A to C\", \"A -> C\" or \"1 3\"", noun);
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
  PatternReader(std::string_view decoded, GivenPuzzle& given, Reading request, std::string_view pattern)
      : decoded_(decoded), given_(given), request_(std::move(request)), pattern_(pattern) {}

  std::optional<Transcript> read() {
    if (pattern_.empty()) found_ = inferPattern(text_, given_, request_);
    if (!pattern_.empty() && pattern_ != kPositionPattern) found_.pattern = parsePattern(pattern_);
    if (!pattern_.empty()) found_.matches = findMatches(text_, found_.pattern);
    if (!choose()) return std::nullopt;
    if (!request_.fields.empty() && !used_.empty() && used_.front()->roles() != request_.fields) {
      recast(used_, request_.fields);
      found_.matches = findMatches(text_, found_.pattern);
      if (!choose()) return std::nullopt;
    }
    const MoveReader reader(matches(), found_.matches.labels, given_, request_.discs);
    const std::vector<Naming> namings = reader.namings(used_.empty() ? std::vector<std::string>{"0"} : request_.pegs);
    read_.list = reader.list(namings.front().names);
    if (given_.puzzle().isParallel() && !used_.empty())
      joinParallelMoves(text_, matches(), given_.puzzleFor(read_.list), read_.list);
    describe();
    read_.reading = interpretationOf(namings.front(), reader.numbering());
    settleSize();
    if (pattern_.empty() && isProgram()) return std::nullopt;
    // Our own `pairs` number from 0 by definition.
    if (namings.size() > 1 && (text_.find_first_not_of("0123456789 ;\n") != kNotFound || namings[0].request[0] > "0")) {
      ask(interpretationOf(namings[1], reader.numbering()));
    } else if (!used_.empty() && failsAtOnce()) {
      considerOthers(namings.front());
    }
    if (read_.question.empty()) read_.question = doubt();
    read_.remarks = {crashIn(decoded_), contradiction(), nameOtherLists(), faultyRun()};
    std::erase(read_.remarks, Text());
    read_.weighed = std::move(found_.weighed);
    return std::move(read_);
  }

 private:
  [[nodiscard]] const List& list() const { return lists_[chosen_]; }
  [[nodiscard]] std::span<const Match> matches() const { return list().in(found_.matches); }

  bool choose() {
    dropRemarks(text_, found_.matches, given_.stacks(), request_.pegs);
    const bool byPositions = pattern_.empty() || pattern_ == kPositionPattern;
    lists_ = findLists(text_, found_.matches, byPositions ? shown_ : std::span<Shown>(), given_);
    if (lists_.empty()) return false;
    if (request_.list > std::ssize(lists_)) {
      reject(trn("The setting reading asks for list {number}, but the text has {count} list.",
                 "The setting reading asks for list {number}, but the text has {count} lists.", lists_.size(),
                 *request_.list));
    }
    chosen_ = request_.list ? *request_.list - 1 : chooseList(lists_, found_.matches, given_.discs());
    std::array<int, kMostWordings> uses{};
    used_.clear();
    for (const Match& match : list().fromPositions ? std::span<const Match>() : matches()) {
      if (uses[match.wording]++ == 0) used_.push_back(&found_.pattern[match.wording]);
    }
    std::ranges::sort(used_, {}, [&](Wording* one) { return std::pair(-uses[one - found_.pattern.data()], one); });
    return true;
  }

  /// No word or arrow says that the list's matches are moves.
  [[nodiscard]] bool isVague() const { return !used_.empty() && (matches()[0].bare || used_[0]->unoriented); }
  [[nodiscard]] bool solves() const { return replay(*read_.puzzle, read_.list).solves(); }
  [[nodiscard]] bool failsAtOnce() const {
    return replay(*read_.puzzle, {.moves = {read_.list.moves.front()}, .names = read_.list.names}).illegal.has_value();
  }

  [[nodiscard]] Interpretation interpretationOf(const Naming& naming, Numbering numbering) const {
    const Family& family = given_.puzzle().family();
    Reading reading{.list = request_.list};
    Texts words{tr("the position after each move")};
    if (!used_.empty()) {
      reading.pegs = naming.request;
      reading.fields = used_.front()->roles();
      std::string fields;
      for (const Role role : reading.fields) fields += concat(fields.empty() ? "" : ", ", nameOf(role, family));
      words = {tr("fields: {fields}", fields),
               family.stackNoun.key == "peg" ? tr("pegs {names}", naming.words) : tr("stacks {names}", naming.words)};
    }
    if (numbering != Numbering::fromOne) {
      reading.discs = numbering;
      words.push_back(numbering == Numbering::fromZero ? tr("discs from 0") : tr("disc 1 is the largest"));
    }
    return {withIgnored(withSemicolons(std::move(words)), ignored_), writeReading(reading, family)};
  }

  /// Fills in the lines that were read, and the pattern.
  void describe() {
    constexpr std::size_t kEnoughUnread = 5000;
    const std::span moves = matches();
    auto next = moves.begin();
    for (Lines lines(text_); lines.next();) {
      const auto begin = static_cast<std::size_t>(lines.text().data() - text_.data());
      while (next != moves.end() && next->end <= begin) ++next;
      const bool used = next != moves.end() && next->begin <= begin + lines.text().size();
      read_.linesRead.push_back(used);
      if (!used && next != moves.begin() && next != moves.end() && unread_.size() < kEnoughUnread)
        unread_.emplace_back(lines.number(), trim(lines.text()));
      ignored_ += !used && lines.text().find_first_not_of(" \t[]{}(),") != kNotFound ? 1 : 0;
    }
    for (const Wording& wording : found_.pattern) {
      if (contains(used_, &wording))
        read_.pattern += concat(read_.pattern.empty() ? "" : " || ", writeWording(wording, given_.puzzle().family()));
    }
    if (used_.empty()) read_.pattern = kPositionPattern;
  }

  /// A size that the text states is the puzzle's, unless the list solves another.
  void settleSize() {
    read_.puzzle = given_.puzzleFor(read_.list).shared_from_this();
    const int discs = itemsIn(read_.puzzle->start());
    std::vector<int> stated = list().heading.sizes;
    std::erase_if(stated, [&](int size) {
      return (!list().fromPositions && size > 1 && std::cmp_equal(size, list().size())) ||
             (size < discs && contains(list().heading.parts, size));
    });
    if (!given_.infersSize() || stated.empty() || contains(stated, discs)) return;
    if (!list().fromPositions && solves()) {
      read_.question = trn("The text speaks of {count} disc, but its list moves {moved}. Give the number of discs.",
                           "The text speaks of {count} discs, but its list moves {moved}. Give the number of discs.",
                           stated.back(), discs);
    } else if (stated.size() == 1) {
      read_.puzzle = given_.withDiscs(stated.front()).shared_from_this();
    }
  }

  void ask(const Interpretation& other) {
    read_.question = tr("The text can be read in more than one way, with different verdicts.");
    read_.alternatives = {read_.reading, other};
  }

  /// Suggests the override, which gives these moves, if the text solves the puzzle when it is read anew with it.
  void suggest(const MoveList& moves, const Reading& reading) {
    if (!replay(given_.puzzleFor(moves), moves).solves()) return;
    try {
      const auto other = PatternReader(decoded_, given_, reading, pattern_).read();
      if (other && other->question.empty() && replay(*other->puzzle, other->list).solves())
        read_.suggestion = {other->reading.words, writeReading(reading, given_.puzzle().family())};
    } catch (const InputError&) {
      return;  // The override doesn't fit the text.
    }
  }

  /// A list that fails at once may have its discs or its fields the other way round. That is for the user to say:
  /// words that we don't know leave it open, and otherwise the list is wrong as it stands.
  void considerOthers(const Naming& naming) {
    Reading other = parseReading(read_.reading.value);
    if (!request_.discs && matches().front().item != kUnstated) {
      suggest(MoveReader(matches(), found_.matches.labels, given_, Numbering::reversed).list(naming.names),
              {other.fields, other.pegs, Numbering::reversed, other.list});
    }
    if (read_.suggestion || !request_.fields.empty()) return;
    MoveList backwards = read_.list;
    for (ListedMove& listed : backwards.moves) std::swap(listed.move.from, listed.move.to);
    for (Role& role : other.fields) role = role == Role::from ? Role::to : role == Role::to ? Role::from : role;
    suggest(backwards, other);
    if (read_.suggestion && used_.front()->unoriented) ask(*std::exchange(read_.suggestion, std::nullopt));
  }

  /// Whether the matches are only lines of a program, or of its crash.
  [[nodiscard]] bool isProgram() const {
    const std::size_t line = text_.rfind('\n', matches()[0].begin) + 1;
    const bool coded = text_.find_first_of(")\";$/", line) < text_.find('\n', matches()[0].end);
    const bool few = list().size() < 3 || list().aside || ((coded || isVague()) && failsAtOnce());
    const bool slight = few || (list().size() < 7 && (coded || given_.infersSize()));
    if (!slight || (sourceCodeIn(decoded_).empty() && (!few || crashIn(decoded_).empty()))) return false;
    return given_.infersSize() || text_.size() > 200 || !solves();
  }

  Text doubt() {
    Text unanswered = chosen_ + 1 < lists_.size() ? Text() : unreadAnswerIn(gapBefore(text_, matches(), list().size()));
    if (list().working) unanswered = tr("The text has moves only in its working, and no final answer.");
    if (!request_.list && !unanswered.empty()) {
      read_.alternatives = {listInterpretation(chosen_)};
      return unanswered;
    }
    if (list().size() == 1 && given_.infersSize() && !contains(list().heading.sizes, 1))
      return tr("Only one move was found, which can't tell the size of the puzzle. Give the number of discs.");
    if (!pattern_.empty() || list().fromPositions || !request_.fields.empty()) return {};
    Text unread = isVague() ? muchUnread(unread_, text_, matches(), read_.list, failsAtOnce()) : Text();
    if (!unread.empty()) return unread;
    const Text nearMiss = nearMissAmong(unread_, text_, matches(), found_.matches.labels);
    return !nearMiss.empty() && solves() ? nearMiss : Text();
  }

  [[nodiscard]] Interpretation listInterpretation(std::size_t index) const {
    const std::span moves = lists_[index].in(found_.matches);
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

  /// A program may have printed a wrong run beside the right one. If their sizes differ, only the user can choose.
  Text faultyRun() {
    const std::size_t index = findFaultyList(lists_, list(), found_.matches);
    if (index == lists_.size() || !read_.question.empty() || !solves()) return {};
    const Interpretation other = listInterpretation(index);
    const bool replaces = list().heading.corrects || (list().heading.answers && !lists_[index].heading.answers);
    if (given_.infersSize() && !request_.list && !replaces && lists_[index].size() != list().size()) {
      read_.question = tr("One of the text's runs is wrong: {list}. Give the number of discs.", other.words);
      read_.alternatives = {other, listInterpretation(chosen_)};
    }
    return tr("Another doesn't solve the puzzle: {list}.", other.words);
  }

  /// The first position amid the moves that is neither the one before the next move nor the one after it.
  [[nodiscard]] Text contradiction() const {
    if (list().fromPositions || shown_.empty() || read_.puzzle->isParallel()) return {};
    const ListReplay replayed = replay(*read_.puzzle, read_.list);
    const std::span legal = replayed.plan->steps().moves;
    Position position = read_.puzzle->start();
    std::size_t made = 0;
    for (const Shown& one : shown_) {
      if (std::ssize(one.items) != itemsIn(position) || one.begin < matches().front().begin) continue;
      for (; made < legal.size() && matches()[made].begin < one.begin; ++made)
        carry(position, legal[made].from, legal[made].to);
      if (made == legal.size() && (replayed.illegal || one.line > matches().back().line + 1)) break;
      Position ahead = position;
      if (made < legal.size()) carry(ahead, legal[made].from, legal[made].to);
      // Only by the stacks' heights, since a text may call its discs anything.
      if (std::ranges::is_permutation(one.items, placingOf(position), {}, &Placed::stack, &Placed::stack)) continue;
      if (std::ranges::is_permutation(one.items, placingOf(ahead), {}, &Placed::stack, &Placed::stack)) continue;
      return tr("The position on line {line} isn't the one that the moves lead to. Only the moves were judged.",
                one.line);
    }
    return {};
  }

  std::string_view decoded_;
  /// With plain digits and without its positions, but with every line where it was.
  std::string text_ = narrowed(decoded_);
  GivenPuzzle& given_;
  std::vector<Shown> shown_ = takePositions(text_, given_);
  Reading request_;
  /// The user's, or empty.
  std::string_view pattern_;
  Inference found_;
  std::vector<List> lists_;
  std::size_t chosen_ = 0;
  /// The chosen list's wordings, the commonest first; none for positions.
  std::vector<Wording*> used_;
  int ignored_ = 0;
  UnreadLines unread_;
  Transcript read_;
};

}  // namespace

void checkOverrides(std::string_view reading, std::string_view pattern) {
  parseReading(reading);
  if (trim(pattern) != kPositionPattern) parsePattern(pattern);
}

Transcript readTranscript(std::string_view bytes, const Settings& settings, std::string_view reading,
                          std::string_view pattern) {
  const Reading request = parseReading(reading);
  pattern = trim(pattern);
  GivenPuzzle given(settings);
  refuseOverlongList(bytes, given.stacks());
  const auto puzzle = given.puzzle().shared_from_this();
  const bool pairs = movesAreStackPairs(*puzzle);
  if (!pairs && !pattern.empty())
    reject("A pattern is for puzzles whose moves go from one stack to another; this one takes {expectation}.",
           expectation(*puzzle));
  // An empty list is accepted only if the start is already the goal.
  const bool needsNone = !given.infersSize() && puzzle->isGoal(puzzle->start());
  std::string text = needsNone && trim(bytes).empty() ? "" : decodeText(bytes, expectation(*puzzle));

  const bool overridden = !request.fields.empty() || !request.pegs.empty() || request.discs || !pattern.empty();
  std::optional<Transcript> read;
  if (!overridden || !pairs) read = readOwnListing(text, given);
  if (!read && pairs) read = PatternReader(text, given, request, pattern).read();
  if (!read && needsNone) read.emplace().reading.words = tr("no moves");
  if (!read && !pattern.empty()) reject("No line of the text has a move in the pattern {pattern}.", inQuotes(pattern));
  if (!read) rejectWithoutMoves(text, *puzzle);
  if (!read->puzzle) {
    read->puzzle = given.puzzleFor(read->list).shared_from_this();
    for (const ListedMove& move : read->list.moves) {
      read->linesRead.resize(std::max<std::size_t>(read->linesRead.size(), move.line));
      if (move.line > 0) read->linesRead[move.line - 1] = true;
    }
  }
  if (read->list.moves.empty() && !read->puzzle->isGoal(read->puzzle->start())) rejectWithoutMoves(text, *puzzle);
  read->inferred = given.infersSize();
  read->text = std::move(text);
  return *std::move(read);
}

}  // namespace stackyard::transcript
