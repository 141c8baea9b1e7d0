#include "formats/transcript/moves/moves.hpp"

#include <algorithm>
#include <utility>

#include "core/ranges.hpp"
#include "formats/transcript/text/tokens.hpp"

namespace stackyard::transcript {
namespace {

/// 3 for "3", "d3", "third" and "c"; kUnstated for other words.
int itemNumberOf(std::string_view label) {
  if (const std::size_t digit = label.find_first_of(kDigits); digit != kNotFound) return valueOf(label.substr(digit));
  const Sense sense = senseOf(label);
  if (sense.series == Series::nothing) return kNoSuchStack;
  if (sense.series == Series::ordinal || sense.series == Series::size) return sense.index + 1;
  return letterOf(label) == 0 ? kUnstated : static_cast<int>(letterOf(label) - U'a') + 1;
}

/// Why a planner's action isn't as it says, which the simulator, knowing only pegs, wouldn't notice. A support of 0 is
/// the bare peg.
Text faultOfAction(const Move& move, int under, int onto, const Position& position) {
  const Stack& source = position[move.from];
  const Item disc = source.back();
  if (under != (source.size() > 1 ? source[source.size() - 2] : 0))
    return tr("Disc {disc} doesn't lie directly on what the line says it does.", disc);
  const Stack& target = position[move.to];
  if (onto == (target.empty() ? 0 : target.back())) return {};
  if (onto != 0)
    return tr("Disc {disc} can't land on disc {support}, which lies under disc {top}.", disc, onto, target.back());
  return tr("Disc {disc} can't land on the bare peg {peg}, which holds disc {top}.", disc, letterName(move.to),
            target.back());
}

/// What stands between two moves, from the least to the most.
enum class Break : std::uint8_t { none, line, wholeLines, heading };

/// How strongly a row is separated from the one before: first by lines, then by closing brackets.
using Parting = std::pair<Break, std::ptrdiff_t>;

Parting partingOf(std::string_view text) {
  const auto closers = std::ranges::count_if(text, [](char byte) { return byte == ']' || byte == ')' || byte == '}'; });
  const std::size_t first = text.find('\n');
  const std::size_t last = text.rfind('\n');
  if (first == last) return {first == std::string_view::npos ? Break::none : Break::line, closers};
  const Tokens between(lastOf(text.substr(first, last - first), 200));
  return {between.cuesIn(0, between.size()).has(Cue::step) ? Break::heading : Break::wholeLines, closers};
}

/// In a table, a row without a number belongs to the step above.
void joinByForm(std::string_view text, std::span<const Match> rows, std::span<ListedMove> moves) {
  int step = rows.front().step;
  for (std::size_t i = 1; i < rows.size() && step != kUnstated; ++i)
    moves[i].joined = rows[i].step == kUnstated || std::exchange(step, rows[i].step) == rows[i].step;
  if (rows.size() < 2 || contains(moves, true, &ListedMove::joined)) return;
  std::vector<Parting> partings(rows.size() - 1);
  for (std::size_t i = 1; i < rows.size(); ++i) partings[i - 1] = partingOf(gapBefore(text, rows, i));
  // Blank lines, or headings in unknown words, part steps only if they come often.
  const auto wholeLines = std::ranges::count(partings, Break::wholeLines, &Parting::first);
  const bool often = wholeLines > 1 && wholeLines * 5 >= std::ssize(partings);
  for (auto& [kind, closers] : partings) kind = kind == Break::wholeLines && !often ? Break::line : kind;
  const auto [weakest, firmest] = std::ranges::minmax(partings);
  for (std::size_t i = 0; i < partings.size() && weakest != firmest; ++i)
    moves[i + 1].joined = weakest.first < firmest.first ? partings[i].first == weakest.first : partings[i] == weakest;
}

}  // namespace

MoveReader::MoveReader(std::span<const Match> matches, const NameTable& labels, GivenPuzzle& given,
                       std::optional<Numbering> numbering)
    : matches_(matches), labels_(labels), given_(given), numbers_(labels.size()), nameOf_(labels.size(), kUnstated) {
  // More different names than any bay has stacks: the rest name none.
  constexpr std::size_t kMostNames = 128;
  for (const Match& match : matches) {
    for (const int label : {match.from, match.to}) {
      if (label == kUnstated || match.goes == Role::direction || isSupport(match, label)) continue;
      if (nameOf_[label] == kUnstated && names_.size() < kMostNames) {
        const auto isIt = [&](const PegName& name) { return isSameWord(name.spelling, labels[label]); };
        nameOf_[label] = static_cast<int>(std::ranges::find_if(names_, isIt) - names_.begin());
        if (nameOf_[label] == std::ssize(names_)) names_.push_back({std::string(labels[label])});
      }
      if (nameOf_[label] != kUnstated) ++names_[nameOf_[label]].uses;
    }
  }
  for (int label = 0; label < labels.size(); ++label) numbers_[label] = itemNumberOf(labels[label]);
  rankSizes();
  numberItems(numbering);
}

/// Sizes such as 10, 20 and 30 stand for a tower's discs 1, 2 and 3.
void MoveReader::rankSizes() {
  if (matches_.size() < 4 || contains(matches_.first(4), kUnstated, &Match::item)) return;
  const int least = numbers_[matches_[0].item];
  const int stride = numbers_[matches_[1].item] - least;
  const bool opens = numbers_[matches_[2].item] == least && numbers_[matches_[3].item] == least + 2 * stride;
  if (stride < 2 || !opens || !towerPegs(given_.puzzle())) return;
  for (int& number : numbers_) {
    if (number != kUnstated)
      number = number >= least && (number - least) % stride == 0 ? (number - least) / stride + 1 : kNoSuchStack;
  }
}

void MoveReader::numberItems(std::optional<Numbering> numbering) {
  constexpr std::size_t kSample = 64;
  const auto numberIn = [this](const Match& match) {
    return match.item == kUnstated ? kUnstated : numbers_[match.item];
  };
  const std::span opening = matches_.first(std::min(matches_.size(), kSample));
  // The smallest disc makes about half of all moves.
  const bool fromZero = std::ranges::count(opening, 0, numberIn) * 3 > std::ranges::count(opening, 1, numberIn) * 2 &&
                        stackHolding(given_.start(), 0) == kUnstated;
  numbering_ = numbering.value_or(fromZero ? Numbering::fromZero : Numbering::fromOne);
  const int items = numbering_ == Numbering::reversed ? itemsIn(given_.puzzleFor(list({})).start()) : 0;
  for (int& number : numbers_) {
    if (number != kUnstated && numbering_ == Numbering::fromZero) ++number;
    if (number > 0 && number <= items) number = items + 1 - number;
  }
}

bool MoveReader::isSupport(const Match& match, int label) const {
  const auto tagOf = [this](int name) { return labels_[name].substr(0, labels_[name].find_first_of(kDigits)); };
  return match.goes == Role::onto && isDigit(labels_[label].back()) && isSameWord(tagOf(label), tagOf(match.item));
}

MoveList MoveReader::list(std::span<const PegName> names, std::size_t most) const {
  const auto pegOf = [&](int label) {
    if (label == kUnstated) return kUnstated;
    return nameOf_[label] == kUnstated || names.empty() ? kNoSuchStack : names[nameOf_[label]].peg;
  };
  const std::span matches = matches_.first(std::min(most, matches_.size()));
  MoveList list;
  list.moves.reserve(matches.size());
  std::vector<int> items(labels_.size(), kUnstated);
  for (const Match& match : matches) {
    const bool named = match.item != kUnstated && numbers_[match.item] != kUnstated;
    if (named && items[match.item] == kUnstated) items[match.item] = list.names.intern(concat(numbers_[match.item]));
    if (match.leaps && !list.objection)
      list.objection.emplace(list.moves.size(), tr("No single move leads to this position from the one before."));
    list.moves.push_back({{pegOf(match.from), pegOf(match.to)}, named ? items[match.item] : kUnstated, match.line});
  }
  if (std::ranges::any_of(matches, [](const Match& match) { return match.goes != Role::to; })) follow(list);
  return list;
}

/// A direction or a supporting disc gives a peg only in the position that the earlier moves lead to.
void MoveReader::follow(MoveList& list) const {
  Position position = numberedStart(given_.puzzleFor(list));
  const int stacks = given_.stacks();
  for (std::size_t index = 0; index < list.moves.size(); ++index) {
    const Match& match = matches_[index];
    Move& move = list.moves[index].move;
    const int item = match.item == kUnstated ? kUnstated : numbers_[match.item];
    const int holder = stackHolding(position, item);
    const auto supportOf = [&](int label, int& peg) {
      if (!isSupport(match, label)) return 0;
      peg = stackHolding(position, numbers_[label]);
      if (peg == kUnstated) peg = kNoSuchStack;
      return numbers_[label];
    };
    if (match.goes == Role::direction)
      move.to = (std::max(holder, 0) + directionOf(labels_[match.to]) + stacks) % stacks;
    const int under = supportOf(match.from, move.from);
    const int onto = supportOf(match.to, move.to);
    if (holder == kUnstated || move.to >= stacks || (move.from != kUnstated && move.from != holder)) continue;
    if (match.goes == Role::onto && !list.objection && position[holder].back() == item) {
      if (Text fault = faultOfAction(move, under, onto, position); !fault.empty())
        list.objection.emplace(index, std::move(fault));
    }
    std::erase(position[holder], item);
    position[move.to].push_back(item);
  }
}

void joinParallelMoves(std::string_view text, std::span<const Match> matches, const Puzzle& puzzle, MoveList& list) {
  joinByForm(text, matches, list.moves);
  // If all moves are equally separated, each is a step of its own, unless they form one legal step on one line.
  if (contains(list.moves, true, &ListedMove::joined) || matches.front().line != matches.back().line) return;
  MoveList single = list;
  for (ListedMove& move : std::span(single.moves).subspan(1)) move.joined = true;
  if (!replay(puzzle, single).illegal) list = std::move(single);
}

}  // namespace stackyard::transcript
