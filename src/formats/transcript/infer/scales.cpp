#include <algorithm>
#include <cmath>
#include <map>

#include "formats/transcript/infer/candidates.hpp"

namespace stackyard::transcript {
namespace {

double shareOf(std::ptrdiff_t part, std::size_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

bool isConstant(std::span<const int> column) {
  return std::ranges::adjacent_find(column, std::not_equal_to()) == column.end();
}

/// Tallies the evidence on one candidate. What doesn't vary between uses is taken from the middle one.
class Scales {
 public:
  Scales(Candidate& candidate, const Tokens& tokens, int stacks)
      : candidate_(candidate),
        tally_(candidate.tally),
        tokens_(tokens),
        stacks_(stacks),
        uses_(std::span(candidate.uses).first(std::min(candidate.uses.size(), kEnoughUses))),
        first_(uses_[uses_.size() / 2]),
        second_(first_ + candidate.span),
        firsts_(columnAt(tokens, uses_, 0)),
        seconds_(columnAt(tokens, uses_, candidate.span)) {
    tally_.note(Evidence::repeats, std::min(std::log2(static_cast<double>(uses_.size())), kMostDoublings));
    weighBetween();
  }

  void weighPegs() {
    weighOrientation();
    std::vector<int> names = firsts_;
    names.insert(names.end(), seconds_.begin(), seconds_.end());
    weighNames(names, first_);
    std::ptrdiff_t same = 0;
    for (std::size_t use = 0; use < uses_.size(); ++use) same += firsts_[use] == seconds_[use] ? 1 : 0;
    // A lone "from A to A" is a faulty move, rather than no move.
    tally_.note(Evidence::samePeg, shareOf(same, uses_.size() + (candidate_.bare ? 0 : 3)));
    tally_.flag(Evidence::sharedNames,
                uses_.size() > 1 && std::ranges::find_first_of(firsts_, seconds_) != firsts_.end());
    const int constants = uses_.size() < 3 ? 0 : (isConstant(firsts_) ? 1 : 0) + (isConstant(seconds_) ? 1 : 0);
    tally_.note(Evidence::constant, candidate_.bare ? constants * constants : constants);
    tally_.flag(Evidence::otherLabel, isLabelledOtherwise(first_, firsts_) || isLabelledOtherwise(second_, seconds_));
    if (tokens_[first_].isNumber()) {
      tally_.flag(Evidence::counter, countsUp(firsts_) || countsUp(seconds_));
      if (hasNumberBeside()) tally_.note(Evidence::pegRhythm, std::max(rhythmOf(firsts_), rhythmOf(seconds_)));
      const int beside = candidate_.before > 0 ? -candidate_.span : 2 * candidate_.span;
      if (candidate_.before + candidate_.after > 0)
        tally_.note(Evidence::discRhythm, rhythmOf(columnAt(tokens_, uses_, beside)));
      if (candidate_.before + candidate_.after == 1) weighTracking(columnAt(tokens_, uses_, beside));
    }
    tally_.note(Evidence::columnsAfter, candidate_.after);
    tally_.flag(Evidence::outOfPhase,
                (tally_.has(Evidence::lineEnds) || (arrow_ == 0 && !tally_.has(Evidence::toWord))) && isOutOfPhase());
    tally_.flag(Evidence::standsAlone, candidate_.bare && standsAlone());
  }

  void weighDiscs() {
    const bool signFirst = !tokens_[first_].isNumber();
    const int disc = signFirst ? second_ : first_;
    const int way = signFirst ? first_ : second_;
    int left = 0;
    int right = 0;
    for (const int use : uses_) {
      const int direction = directionOf(tokens_.spelling(use + way - first_));
      left += direction < 0 ? 1 : 0;
      right += direction > 0 ? 1 : 0;
    }
    const bool turns = left + right == std::ssize(uses_) && (tokens_[way].isWord() || (left > 0 && right > 0));
    const Sense between = tokens_.cuesIn(first_ + 1, second_);
    candidate_.firstRole = signFirst ? Role::direction : Role::item;
    candidate_.secondRole = signFirst ? Role::item : turns ? Role::direction : Role::to;
    candidate_.oriented = true;
    candidate_.turnsBothWays = turns && left > 0 && right > 0 && uses_.size() > 2;
    tally_.flag(Evidence::noSource, true);
    tally_.flag(Evidence::directions, turns);
    tally_.flag(Evidence::discWord, isLabelled(tokens_, disc, Cue::item));
    tally_.note(Evidence::discRhythm, rhythmOf(signFirst ? seconds_ : firsts_));
    tally_.flag(Evidence::toWord, !turns && (between.has(Cue::to) || arrow_ > 0));
    tally_.flag(Evidence::arrow, false);
    if (!turns) weighNames(seconds_, second_);
    const bool toldAsDisc = isLabelled(tokens_, disc, Cue::item) || rhythmOf(signFirst ? seconds_ : firsts_) > 0;
    const bool goesThere = turns || (tokens_[way].isValue() && (between.has(Cue::to) || arrow_ > 0 || candidate_.bare));
    tally_.flag(Evidence::otherLabel, !toldAsDisc || !goesThere || between.has(Cue::from) || between.has(Cue::item));
  }

 private:
  static constexpr std::size_t kEnoughUses = 128;
  static constexpr double kMostDoublings = 5;

  [[nodiscard]] bool hasValue(int after, int before) const {
    for (int token = after + 1; token < before; ++token) {
      if (tokens_[token].isValue()) return true;
    }
    return false;
  }

  void weighBetween() {
    constexpr int kFreeWords = 4;
    int values = 0;
    bool closed = false;
    bool parted = false;
    for (int token = first_ + 1; token < second_; ++token) {
      if (tokens_[token].isValue())
        values += uses_.size() == 1 || !isConstant(columnAt(tokens_, uses_, token - first_)) ? 1 : 0;
      if (tokens_[token].kind != Token::Kind::sign) continue;
      // The end of a tag is no arrow, and one between two other values is theirs.
      const bool alone = candidate_.span == 2 || !tokens_.isSign(token, ">>");
      if (const int arrow = arrowOf(tokens_.spelling(token));
          arrow != 0 && alone && !(hasValue(first_, token) && hasValue(token, second_)))
        arrow_ = arrow;
      parted = parted || (closed && tokens_.isSign(token, "[({"));
      closed = closed || tokens_.isSign(token, "])}");
    }
    tally_.flag(Evidence::arrow, arrow_ != 0);
    tally_.note(Evidence::valuesBetween, candidate_.bare ? 2 * values : values);
    tally_.note(Evidence::wordsBetween, std::max(tokens_.wordsIn(first_ + 1, second_) - kFreeWords, 0));
    tally_.note(Evidence::lineEnds, tokens_[second_].line - tokens_[first_].line);
    tally_.flag(Evidence::brackets, (parted || (closed && candidate_.bare)) && arrow_ == 0);
  }

  /// The cues in the words that lead up to a peg, back to `limit`.
  [[nodiscard]] Sense cuesBefore(int peg, int limit) const {
    constexpr int kReach = 12;
    if (tokens_[peg].head.cues != 0) return tokens_[peg].head;
    Sense sense;
    for (int token = peg - 1; token > std::max(limit, peg - kReach) && !tokens_.endsLine(token); --token) {
      const bool varies =
          tokens_[token].isValue() && uses_.size() > 1 && !isConstant(columnAt(tokens_, uses_, token - first_));
      if (varies || (tokens_[token].isNumber() && uses_.size() == 1)) break;
      if (tokens_[token].kind != Token::Kind::capital) sense.cues |= tokens_[token].sense.cues;
    }
    return sense;
  }

  [[nodiscard]] bool hasFromBehind(int peg) const {
    return tokens_.cuesIn(peg + 1, std::min(peg + 6, peg == first_ ? second_ : tokens_.lineEndFrom(peg)))
        .has(Cue::fromBehind);
  }

  void weighOrientation() {
    const std::size_t middle = uses_.size() / 2;
    const Sense first = cuesBefore(first_, middle == 0 ? -1 : uses_[middle - 1] + candidate_.span);
    const Sense second = cuesBefore(second_, first_);
    const bool fromFirst = first.has(Cue::from) || hasFromBehind(first_);
    const bool fromSecond = second.has(Cue::from) || hasFromBehind(second_);
    const bool reversed =
        arrow_ != 0 ? arrow_ < 0 : fromSecond && !fromFirst && (first.has(Cue::to) || !second.has(Cue::to));
    candidate_.firstRole = reversed ? Role::to : Role::from;
    candidate_.secondRole = reversed ? Role::from : Role::to;
    tally_.flag(Evidence::fromWord, reversed ? fromSecond : fromFirst);
    tally_.flag(Evidence::toWord, (reversed ? first : second).has(Cue::to));
    candidate_.oriented = arrow_ != 0 || fromFirst || fromSecond || second.has(Cue::to) || candidate_.bare;
  }

  void weighNames(std::vector<int> names, int token) {
    std::ranges::sort(names);
    std::vector<std::ptrdiff_t> counts;
    for (auto name = names.begin(); name != names.end(); name += counts.back())
      counts.push_back(std::upper_bound(name, names.end(), *name) - name);
    std::ranges::sort(counts, std::greater());
    std::ptrdiff_t strangers = 0;
    for (std::size_t rank = stacks_; rank < counts.size(); ++rank) strangers += counts[rank];
    tally_.note(Evidence::strangers, shareOf(strangers, names.size()));
    if (tokens_[token].isNumber()) {
      tally_.flag(Evidence::oddNames, names[names.size() * 3 / 4] > stacks_ || isPadded(token) != isPadded(second_));
    } else if (tokens_[token].kind != Token::Kind::name) {
      const bool own =
          isPegLetters(tokens_.spelling(token), stacks_) && isPegLetters(tokens_.spelling(second_), stacks_);
      tally_.flag(Evidence::pegLetters, own);
      tally_.flag(Evidence::oddNames, !own && candidate_.bare);
    }
  }

  void weighTracking(std::span<const int> discs) {
    std::map<int, int> pegs;
    std::ptrdiff_t balance = 0;
    for (std::size_t use = 0; use < discs.size(); ++use) {
      const auto [peg, fresh] = pegs.try_emplace(discs[use]);
      if (!fresh) balance += peg->second == firsts_[use] ? 1 : -1;
      peg->second = seconds_[use];
    }
    if (pegs.size() > 1) tally_.note(Evidence::discTracks, shareOf(balance, discs.size() - pegs.size()));
  }

  [[nodiscard]] bool isPadded(int token) const {
    return tokens_.spelling(token).starts_with('0') && tokens_[token].number > 0;
  }

  /// "Move disc 1 to 3" may name two pegs, which shows only in a run of them.
  [[nodiscard]] bool isLabelledOtherwise(int peg, std::span<const int> column) const {
    if (tokens_[peg].head.has(Cue::from) || tokens_[peg].head.has(Cue::to)) return false;
    if (isLabelled(tokens_, peg, Cue::via) && !tokens_[peg - 1].isValue()) return true;
    if (!tokens_[peg].isNumber()) return false;
    if (isLabelled(tokens_, peg, Cue::step) || tokens_[peg + 1].sense.has(Cue::items)) return true;
    const bool likeDisc = !candidate_.bare && !hasFromBehind(peg) &&
                          (column.size() < 3 || isConstant(column) || rhythmOf(column) > 0 ||
                           (peg == first_ && tokens_.cuesIn(first_, second_).has(Cue::from)));
    return isLabelled(tokens_, peg, Cue::item) && likeDisc && !tokens_[peg - 2].sense.has(Cue::from) &&
           !tokens_[peg - 2].sense.has(Cue::to);
  }

  static bool countsUp(std::span<const int> column) {
    std::ptrdiff_t ups = 0;
    for (std::size_t index = 1; index < column.size(); ++index) ups += column[index] == column[index - 1] + 1 ? 1 : 0;
    return column.size() > 2 && shareOf(ups, column.size() - 1) > 0.75;
  }

  /// Whether some other pair of the same move's numbers could be its pegs.
  [[nodiscard]] bool hasNumberBeside() const {
    if (candidate_.before + candidate_.after > 0) return true;
    const std::size_t middle = uses_.size() / 2;
    const int next = middle + 1 < uses_.size() ? uses_[middle + 1] : tokens_.size();
    const int previous = middle > 0 ? uses_[middle - 1] + candidate_.span : -1;
    for (int token = previous + 1; token < next; ++token) {
      const bool onItsLines =
          tokens_[token].line >= tokens_[first_].line && tokens_[token].line <= tokens_[second_].line;
      if (tokens_[token].isNumber() && onItsLines && token != first_ && token != second_) return true;
    }
    return false;
  }

  /// As "C, A" is in "A-C, A-B, C-B".
  [[nodiscard]] bool isOutOfPhase() const {
    const std::vector<int>& uses = candidate_.uses;
    const int span = candidate_.span;
    const int joint = uses.size() < 2 ? 0 : uses[1] - uses[0] - span;
    const auto isJoint = [&](int begin) {
      for (int offset = 0; offset <= joint; ++offset) {
        if (shapeOf(tokens_[begin + offset]) != shapeOf(tokens_[uses[0] + span + offset])) return false;
      }
      return true;
    };
    return joint > 0 && isJoint(uses.front() - joint) && isJoint(uses.back() + span);
  }

  [[nodiscard]] bool standsAlone() const {
    const auto endsRow = [this](int token, int way, int values, std::string_view brackets) {
      for (token += way; tokens_[token].isValue() || tokens_.isSign(token, ",;|"); token += way) {
        if (tokens_[token].kind == tokens_[first_].kind && values-- == 0) return false;
      }
      return tokens_.endsLine(token) || tokens_.isSign(token, brackets);
    };
    return tokens_[first_].line == tokens_[second_].line && endsRow(first_, -1, candidate_.before, "[({") &&
           endsRow(second_, 1, candidate_.after, "])}");
  }

  Candidate& candidate_;
  Tally& tally_;
  const Tokens& tokens_;
  int stacks_;
  std::span<const int> uses_;
  int first_;
  int second_;
  std::vector<int> firsts_;
  std::vector<int> seconds_;
  int arrow_ = 0;
};

}  // namespace

void weigh(Candidate& candidate, const Tokens& tokens, int stacks) {
  const std::size_t all = candidate.uses.size();
  int reached = -1;
  std::erase_if(candidate.uses, [&](int use) { return use <= reached || (reached = use + candidate.span) < 0; });
  if (candidate.uses.size() < all)
    candidate.tally.note(Evidence::sameColumn, shareOf(std::ssize(candidate.uses), all) > 0.7 ? 0 : 1);
  Scales scales(candidate, tokens, stacks);
  if (candidate.hasSource()) {
    scales.weighPegs();
  } else {
    scales.weighDiscs();
  }
}

std::vector<int> columnAt(const Tokens& tokens, std::span<const int> uses, int offset) {
  std::vector<int> column;
  column.reserve(uses.size());
  for (const int use : uses)
    column.push_back(tokens[use + offset].isNumber() ? tokens[use + offset].number : tokens[use + offset].id);
  return column;
}

double rhythmOf(std::span<const int> column) {
  if (column.size() < 3 || isConstant(column)) return 0;
  const int least = std::ranges::min(column);
  if (shareOf(std::ranges::count(column, least), column.size()) < 0.4) return 0;
  // A line that is spoilt breaks the alternation twice, and one that is missing or doubled shifts all that follow.
  std::ptrdiff_t alternating = 0;
  std::ptrdiff_t inPlace = 0;
  for (std::size_t index = 0; index < column.size(); ++index) {
    alternating += index > 0 && (column[index] == least) != (column[index - 1] == least) ? 1 : 0;
    inPlace += (column[index] == least) == (index % 2 == 0) ? 1 : 0;
  }
  const double share = std::max(shareOf(alternating, column.size() - 1), shareOf(inPlace, column.size()));
  return std::max((share - 0.67) / 0.33, 0.0);
}

bool isLabelled(const Tokens& tokens, int token, Cue cue) {
  constexpr int kReach = 6;
  if (tokens[token].head.cues != 0) return tokens[token].head.has(cue);
  for (int before = token - 1; before > token - kReach; --before) {
    if (tokens[before].sense.has(cue)) return true;
    const bool passable = tokens[before].sense.has(Cue::filler) ||
                          (tokens[before].kind == Token::Kind::sign && !tokens.isSign(before, ",;|)]}") &&
                           arrowOf(tokens.spelling(before)) == 0);
    if (!passable) break;
  }
  return false;
}

}  // namespace stackyard::transcript
