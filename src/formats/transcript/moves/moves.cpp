#include "formats/transcript/moves/moves.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "core/strings.hpp"
#include "formats/transcript/moves/natural_order.hpp"
#include "formats/transcript/text/tokens.hpp"

namespace stackyard::transcript {
namespace {

/// The beginning of a long list settles where its numbers begin; which names are most favourable shows only at its end.
constexpr std::size_t kEnoughMatches = 10'000;

/// 3 for "3", "d3", "third" and "c"; kUnstated for other words.
int itemNumberOf(std::string_view label) {
  if (const std::size_t digit = label.find_first_of(kDigits); digit != kNotFound) return valueOf(label.substr(digit));
  const Sense sense = senseOf(folded(label));
  if (sense.is(Series::nothing)) return kNoSuchStack;
  if (sense.is(Series::ordinal) || sense.is(Series::size)) return sense.meaning->index + 1;
  return lettersAfter("a", label).value_or(kUnstated - 1) + 1;
}

/// Why a planner's action isn't as it says, which the simulator, knowing only pegs, wouldn't notice. A support of 0 is
/// the bare peg.
Text faultOfAction(const RawMove& move, int under, int onto, const Position& position) {
  const Stack& source = position[move.from];
  if (under != (source.size() > 1 ? source[source.size() - 2] : 0))
    return tr("Disc {disc} doesn't lie directly on what the line says it does.", move.item);
  const Stack& target = position[move.to];
  if (onto == (target.empty() ? 0 : target.back())) return {};
  if (onto != 0)
    return tr("Disc {disc} can't land on disc {support}, which lies under disc {top}.", move.item, onto, target.back());
  return tr("Disc {disc} can't land on the bare peg {peg}, which holds disc {top}.", move.item, letterName(move.to),
            target.back());
}

}  // namespace

MoveReader::MoveReader(std::span<const Match> matches, const NameTable& labels, const Pattern& pattern,
                       Replayer& replayer)
    : matches_(matches), labels_(labels), pattern_(pattern), replayer_(replayer) {
  for (const Wording& wording : pattern)
    roles_.push_back(wording.has(Role::onto) ? Role::onto : wording.has(Role::direction) ? Role::direction : Role::to);
  NameTable spellings;
  std::vector<int> firsts;
  for (int label = 0; label < labels.size(); ++label) {
    numbers_.push_back(itemNumberOf(labels[label]));
    const int spelling = spellings.intern(folded(labels[label]));
    if (spelling == std::ssize(firsts)) firsts.push_back(label);
    alike_.push_back(firsts[spelling]);
  }
  if (!pattern.empty() && towerPegs(replayer.puzzle())) rankSizes();
}

/// Sizes such as 10, 20 and 30 stand for discs 1, 2 and 3.
void MoveReader::rankSizes() {
  const std::span opening = matches_.first(std::min(matches_.size(), std::size_t{4}));
  if (opening.size() < 4 || contains(opening, kUnstated, &Match::item)) return;
  const int least = numbers_[opening[0].item];
  const int stride = numbers_[opening[1].item] - least;
  if (stride < 2 || numbers_[opening[2].item] != least || numbers_[opening[3].item] != least + 2 * stride) return;
  if (!replayer_.infersSize() && stackHolding(numberedStart(replayer_.puzzle()), least + 2 * stride) != kUnstated &&
      stackHolding(numberedStart(replayer_.puzzle()), 1) == kUnstated)
    return;
  for (int& number : numbers_) {
    if (number != kUnstated)
      number = number >= least && (number - least) % stride == 0 ? (number - least) / stride + 1 : kNoSuchStack;
  }
}

bool MoveReader::isSupport(const Match& match, int label) const {
  const auto tagOf = [this](int name) { return labels_[alike_[name]].substr(0, labels_[name].find_first_of(kDigits)); };
  return is(match, Role::onto) && isDigit(labels_[label].back()) &&
         lowercase(tagOf(label)) == lowercase(tagOf(match.item));
}

std::vector<Naming> MoveReader::namings(const std::vector<std::string>& requested, bool swapped) const {
  if (is(matches_.front(), Role::direction)) return {{.words = tr("in a ring, with right or clockwise from A to B")}};
  PegLabels pegs;
  for (const Match& match : matches_) {
    for (const int label : {match.from, match.to}) {
      if (label != kUnstated && !isSupport(match, label)) pegs.count(alike_[label], labels_);
    }
  }
  const bool numbered = !pegs.uses.empty() && pegs.uses.front().number != kUnstated;
  const std::span tried = matches_.first(numbered ? std::min(matches_.size(), kEnoughMatches) : matches_.size());
  const auto build = [&, discs = numbering()](const PegLabels& named) {
    return moves(tried, named, discs, swapped, nullptr);
  };
  return namePegs(pegs, build, replayer_, pattern_.empty() ? std::vector<std::string>{"0"} : requested);
}

Numbering MoveReader::numbering() const {
  constexpr std::size_t kSample = 64;
  int zeros = 0;
  int ones = 0;
  for (const Match& match : matches_.first(std::min(matches_.size(), kSample))) {
    zeros += match.item != kUnstated && numbers_[match.item] == 0 ? 1 : 0;
    ones += match.item != kUnstated && numbers_[match.item] == 1 ? 1 : 0;
  }
  // The smallest disc makes about half of all moves.
  const bool fromZero =
      zeros > 0 && zeros * 3 > ones * 2 && stackHolding(numberedStart(replayer_.puzzle()), 0) == kUnstated;
  return fromZero ? Numbering::fromZero : Numbering::fromOne;
}

std::vector<RawMove> MoveReader::moves(std::span<const Match> matches, const PegLabels& pegs, Numbering numbering,
                                       bool swapped, Objection* objection) const {
  std::vector<int> pegOf(labels_.size(), kNoSuchStack);
  for (const PegLabels::Use& use : pegs.uses) pegOf[use.label] = use.peg;
  const int shift = numbering == Numbering::fromZero ? 1 : 0;
  std::vector<RawMove> result;
  result.reserve(matches.size());
  bool follows = false;
  for (const Match& match : matches) {
    RawMove& move = result.emplace_back();
    if (match.from != kUnstated) move.from = pegOf[alike_[match.from]];
    move.to = pegOf[alike_[match.to]];
    if (swapped && match.from != kUnstated) std::swap(move.from, move.to);
    if (match.item != kUnstated && numbers_[match.item] != kUnstated) move.item = numbers_[match.item] + shift;
    follows = follows || is(match, Role::direction) || is(match, Role::onto);
  }
  if (numbering == Numbering::reversed) {
    const int discs = itemsIn(replayer_.puzzleFor(result).start());
    for (RawMove& move : result) move.item = move.item > 0 && move.item <= discs ? discs + 1 - move.item : move.item;
  }
  if (follows) follow(matches, result, shift, objection);
  return result;
}

/// A direction or a supporting disc gives a peg only in the position that the earlier moves lead to.
void MoveReader::follow(std::span<const Match> matches, std::vector<RawMove>& moves, int shift,
                        Objection* objection) const {
  std::vector<RawMove> discs = moves;
  for (RawMove& move : discs) move = {.item = move.item};
  Position position = numberedStart(replayer_.puzzleFor(discs));
  const int stacks = replayer_.stacks();
  std::unordered_map<int, int> directions;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const Match& match = matches[index];
    RawMove& move = moves[index];
    const int holder = stackHolding(position, move.item);
    const auto supportOf = [&](int label, int& peg) {
      if (!isSupport(match, label)) return 0;
      peg = stackHolding(position, numbers_[label] + shift);
      if (peg == kUnstated) peg = kNoSuchStack;
      return numbers_[label] + shift;
    };
    if (is(match, Role::direction)) {
      if (!directions.contains(match.to)) directions[match.to] = directionOf(labels_[match.to]);
      move.to = (std::max(holder, 0) + directions[match.to] + stacks) % stacks;
    }
    const int under = match.from == kUnstated ? 0 : supportOf(match.from, move.from);
    const int onto = supportOf(match.to, move.to);
    if (holder == kUnstated || move.to >= stacks || (move.from != kUnstated && move.from != holder)) continue;
    if (is(match, Role::onto) && objection != nullptr && !*objection && position[holder].back() == move.item) {
      if (Text fault = faultOfAction(move, under, onto, position); !fault.empty())
        objection->emplace(index, std::move(fault));
    }
    std::erase(position[holder], move.item);
    position[move.to].push_back(move.item);
  }
}

MoveList MoveReader::list(const PegLabels& pegs, Numbering numbering, bool swapped) const {
  MoveList list;
  const std::vector<RawMove> raw = moves(matches_, pegs, numbering, swapped, &list.objection);
  std::unordered_map<int, int> names{{kUnstated, kUnstated}};
  list.moves.reserve(raw.size());
  for (std::size_t index = 0; index < raw.size(); ++index) {
    const auto [name, fresh] = names.try_emplace(raw[index].item);
    if (fresh) name->second = list.names.intern(concat(raw[index].item));
    list.moves.push_back(
        {.move = {.from = raw[index].from, .to = raw[index].to}, .name = name->second, .line = matches_[index].line});
    if (matches_[index].leaps && !list.objection)
      list.objection.emplace(index, tr("No single move leads to this position from the one before."));
  }
  return list;
}

}  // namespace stackyard::transcript
