#include <algorithm>
#include <cmath>
#include <numeric>

#include "formats/transcript/infer/infer.hpp"

namespace stackyard::transcript {
namespace {

double shareOf(std::ptrdiff_t part, std::size_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

/// Tallies the evidence on one candidate. What doesn't vary between uses is taken from the middle one.
class Scales {
 public:
  Scales(Candidate& pair, const Tokens& tokens, int stacks) : pair_(pair), tokens_(tokens), stacks_(stacks) {
    constexpr double kMostDoublings = 5;
    tally_["repeats"] = std::min(std::log2(static_cast<double>(uses_.size())), kMostDoublings);
    weighBetween();
  }

  void weighPegs() {
    weighOrientation();
    const std::span firsts = firsts_.values();
    weighNames(firsts);
    const std::span seconds = seconds_.values();
    const int same = std::inner_product(firsts.begin(), firsts.end(), seconds.begin(), 0, std::plus(), std::equal_to());
    // A lone "from A to A" is a faulty move, rather than no move.
    tally_["samePeg"] = shareOf(same, uses_.size() + (pair_.bare ? 0 : 3));
    tally_["sharedNames"] = uses_.size() > 1 && std::ranges::find_first_of(firsts, seconds) != firsts.end();
    const int constants = uses_.size() < 3 ? 0 : (firsts_.varies() ? 0 : 1) + (seconds_.varies() ? 0 : 1);
    tally_["constant"] = pair_.bare ? constants * constants : constants;
    const bool captions = constants == 2 && tokens_[second_].isLongWord() && tokens_[second_ + 1].isValue();
    tally_["otherLabel"] = captions || isLabelledOtherwise(first_, firsts_) || isLabelledOtherwise(second_, seconds_);
    tally_["arrow"] = arrow_ != 0;
    tally_["outOfPhase"] = (tally_.has("lineEnds") || (arrow_ == 0 && !tally_.has("toWord"))) && isOutOfPhase();
    tally_["columnsAfter"] = pair_.after;
    tally_["standsAlone"] = pair_.bare && !tally_.has("lineEnds") && endsRow(first_, -1, pair_.before, "[({") &&
                            endsRow(second_, 1, pair_.after, "])}");
    if (tokens_[first_].isNumber()) weighNumbers();
  }

  void weighDiscs() {
    const bool signFirst = !tokens_[first_].isNumber();
    const int way = signFirst ? first_ : second_;
    std::array<std::size_t, 3> ways{};
    for (auto use = uses_.begin(); use != uses_.end() && ways[1] == 0; ++use)
      ++ways[directionOf(tokens_.spelling(*use + way - first_)) + 1];
    const bool bothWays = ways[0] > 0 && ways[2] > 0;
    const bool turns = ways[1] == 0 && (tokens_[way].isWord() || bothWays);
    const Sense between = tokens_.cuesIn(first_ + 1, second_);
    pair_.firstRole = signFirst ? Role::direction : Role::item;
    pair_.secondRole = signFirst ? Role::item : turns ? Role::direction : Role::to;
    pair_.oriented = true;
    pair_.turnsBothWays = turns && bothWays && uses_.size() > 2;
    tally_["noSource"] = 1;
    tally_["directions"] = turns;
    tally_["discWord"] = isLabelled(tokens_, signFirst ? second_ : first_, Cue::item);
    tally_["discRhythm"] = (signFirst ? seconds_ : firsts_).rhythm();
    tally_["toWord"] = !turns && (between.has(Cue::to) || arrow_ > 0);
    if (!turns) weighNames({});
    const bool toldAsDisc = tally_.has("discWord") || tally_.has("discRhythm");
    const bool goesThere = turns || (tokens_[way].isValue() && (tally_.has("toWord") || pair_.bare));
    tally_["otherLabel"] = !toldAsDisc || !goesThere || between.has(Cue::from) || between.has(Cue::item);
  }

 private:
  [[nodiscard]] bool varies(int token) const {
    return tokens_[token].isValue() && Column(tokens_, uses_, token - first_).varies();
  }

  void weighBetween() {
    int values = 0;
    bool closed = false;
    bool parted = false;
    for (int token = first_ + 1; token < second_; ++token) {
      values += (uses_.size() == 1 ? tokens_[token].isValue() : varies(token)) ? 1 : 0;
      if (tokens_[token].kind != Token::Kind::sign) continue;
      // The end of a tag is no arrow, and one between two other values is theirs.
      const bool ours = tokens_[token].arrow != 0 && (pair_.span == 2 || !tokens_.isSign(token, ">>"));
      if (ours && std::min(tokens_.valuesIn(first_ + 1, token), tokens_.valuesIn(token, second_)) == 0)
        arrow_ = tokens_[token].arrow;
      parted = parted || (closed && tokens_.isSign(token, "[({"));
      closed = closed || tokens_.isSign(token, "])}");
    }
    tally_["valuesBetween"] = pair_.bare ? 2 * values : values;
    tally_["wordsBetween"] = std::max(tokens_.wordsIn(first_ + 1, second_) - 4, 0);
    tally_["lineEnds"] = tokens_[second_].line - tokens_[first_].line;
    tally_["brackets"] = (parted || (closed && pair_.bare)) && arrow_ == 0;
  }

  /// The cues in the words that lead up to a peg, back to `limit`.
  [[nodiscard]] Sense cuesBefore(int peg, int limit) const {
    constexpr int kReach = 12;
    if (tokens_[peg].head.cues != 0) return tokens_[peg].head;
    Sense sense;
    for (int token = peg - 1; token > std::max(limit, peg - kReach) && !tokens_.endsLine(token); --token) {
      if (uses_.size() == 1 ? tokens_[token].isNumber() : varies(token)) break;
      if (tokens_[token].kind != Token::Kind::capital) sense.cues |= tokens_[token].sense.cues;
    }
    return sense;
  }

  [[nodiscard]] bool hasFromBehind(int peg) const {
    int end = peg + 1;
    while (end < peg + 6 && (peg == first_ ? end < second_ : !tokens_.endsLine(end))) ++end;
    return tokens_.cuesIn(peg + 1, end).has(Cue::fromBehind);
  }

  void weighOrientation() {
    const Sense first = cuesBefore(first_, uses_.size() == 1 ? -1 : uses_[uses_.size() / 2 - 1] + pair_.span);
    const Sense second = cuesBefore(second_, first_);
    const bool fromFirst = first.has(Cue::from) || hasFromBehind(first_);
    const bool fromSecond = second.has(Cue::from) || hasFromBehind(second_);
    const bool reversed =
        arrow_ != 0 ? arrow_ < 0 : fromSecond && !fromFirst && (first.has(Cue::to) || !second.has(Cue::to));
    pair_.firstRole = reversed ? Role::to : Role::from;
    pair_.secondRole = reversed ? Role::from : Role::to;
    tally_["fromWord"] = reversed ? fromSecond : fromFirst;
    tally_["toWord"] = (reversed ? first : second).has(Cue::to);
    pair_.oriented = arrow_ != 0 || fromFirst || fromSecond || second.has(Cue::to) || pair_.bare;
  }

  /// Of the second values and the `others`.
  void weighNames(std::span<const int> others) {
    std::vector<int> names(others.size() + uses_.size());
    std::ranges::copy(others, std::ranges::copy(seconds_.values(), names.begin()).out);
    std::ranges::sort(names);
    const bool letters = tokens_[second_].isWord() && !tokens_[second_].isLongWord();
    tally_["pegLetters"] = letters && isPegLetters(tokens_.spelling(second_), stacks_) &&
                           (others.empty() || isPegLetters(tokens_.spelling(first_), stacks_));
    tally_["oddNames"] = names[names.size() * 3 / 4] > stacks_ || (letters && pair_.bare && !tally_.has("pegLetters"));
    // Each name gives way to how often it occurs.
    auto counted = names.begin();
    for (auto name = names.begin(); name != names.end(); name += *counted++)
      *counted = static_cast<int>(std::upper_bound(name, names.end(), *name) - name);
    const auto strangers = std::max<std::ptrdiff_t>(counted - names.begin() - stacks_, 0);
    if (strangers > 0) std::ranges::sort(std::span(names.begin(), counted));
    tally_["strangers"] = shareOf(std::accumulate(names.begin(), names.begin() + strangers, 0), names.size());
  }

  void weighNumbers() {
    tally_["counter"] = uses_.size() > 2 && std::max(firsts_.ascent(), seconds_.ascent()) > 0.75;
    const int beside = pair_.before + pair_.after;
    // A disc's rhythm speaks against a peg only if the move has a third value to take its place.
    if (const double rhythm = std::max(firsts_.rhythm(), seconds_.rhythm()); rhythm > 0) {
      const int begin = std::max(uses_[uses_.size() / 2 - 1] + pair_.span + 1, tokens_.lineBegin(first_));
      const int end = std::min(uses_[uses_.size() / 2 + 1], tokens_.lineEnd(second_));
      tally_["pegRhythm"] = beside > 0 || tokens_.valuesIn(begin, end) > 2 ? rhythm : 0;
    }
    if (beside == 0) return;
    const Column third(tokens_, uses_, pair_.before > 0 ? -pair_.span : 2 * pair_.span);
    tally_["discRhythm"] = third.rhythm();
    if (beside > 1 || !third.varies()) return;
    std::map<int, int> pegs;
    int balance = 0;
    for (std::size_t use = 0; use < uses_.size(); ++use) {
      const auto [peg, fresh] = pegs.try_emplace(third.values()[use]);
      if (!fresh) balance += peg->second == firsts_.values()[use] ? 1 : -1;
      peg->second = seconds_.values()[use];
    }
    tally_["discTracks"] = shareOf(balance, uses_.size() - pegs.size());
  }

  /// "Move disc 1 to 3" may name two pegs, which shows only in a run of them.
  [[nodiscard]] bool isLabelledOtherwise(int peg, const Column& column) const {
    if (isLabelled(tokens_, peg, Cue::via) && !tokens_[peg - 1].isValue()) return true;
    if (!tokens_[peg].isNumber()) return false;
    if (isLabelled(tokens_, peg, Cue::step) || tokens_[peg + 1].sense.has(Cue::items)) return true;
    // In "put 1 on peg 3" only the second number has a noun.
    const Token& noun = tokens_[second_ - 1];
    const bool unlike = noun.isLongWord() && !noun.sense.has(Cue::to) && noun.id != tokens_[first_ - 1].id;
    if (peg == first_ && unlike && tally_.has("toWord") && !tally_.has("fromWord") && column.rhythm() > 0) return true;
    const Sense lead = tokens_[peg - 2].sense;
    if (pair_.bare || !isLabelled(tokens_, peg, Cue::item) || lead.has(Cue::from) || lead.has(Cue::to)) return false;
    return !hasFromBehind(peg) && (uses_.size() < 3 || !column.varies() || column.rhythm() > 0);
  }

  /// As "C, A" is in "A-C, A-B, C-B": what joins the uses also comes before the first and after the last.
  [[nodiscard]] bool isOutOfPhase() const {
    const int size = uses_.size() < 2 ? 0 : uses_[1] + 1 - uses_[0] - pair_.span;
    const auto at = [&](int begin) { return tokens_.between(begin, begin + size); };
    const auto isJoint = [&](int begin) {
      return std::ranges::equal(at(begin), at(uses_[0] + pair_.span), {}, &Token::shape, &Token::shape);
    };
    return size > 0 && isJoint(uses_[0] + 1 - size) && isJoint(pair_.uses.back() + pair_.span);
  }

  /// Whether no more than its row's `values` part the token from a line's end or a bracket.
  [[nodiscard]] bool endsRow(int token, int way, int values, std::string_view brackets) const {
    for (token += way; tokens_[token].isValue() || tokens_.isSign(token, ",;|"); token += way) {
      if (tokens_[token].kind == tokens_[first_].kind && values-- == 0) return false;
    }
    return tokens_.endsLine(token) || tokens_.isSign(token, brackets);
  }

  Candidate& pair_;
  const Tokens& tokens_;
  int stacks_;
  Tally& tally_ = pair_.tally;
  std::span<const int> uses_{pair_.uses.data(), std::min(pair_.uses.size(), Column::kMostUses)};
  int first_ = uses_[uses_.size() / 2];
  int second_ = first_ + pair_.span;
  Column firsts_{tokens_, uses_, 0};
  Column seconds_{tokens_, uses_, pair_.span};
  int arrow_ = 0;
};

}  // namespace

void weigh(Candidate& candidate, const Tokens& tokens, int stacks) {
  const std::size_t all = candidate.uses.size();
  int reached = -1;
  std::erase_if(candidate.uses, [&](int use) { return use <= reached || (reached = use + candidate.span) < 0; });
  if (candidate.uses.size() * 10 <= all * 7) candidate.tally["sameColumn"] = 1;
  Scales scales(candidate, tokens, stacks);
  candidate.hasSource() ? scales.weighPegs() : scales.weighDiscs();
}

Column::Column(const Tokens& tokens, std::span<const int> uses, int offset) : size_(std::min(uses.size(), kMostUses)) {
  std::ranges::transform(uses.first(size_), values_.begin(), [&](int use) { return tokens[use + offset].id; });
}

bool Column::varies() const { return std::ranges::adjacent_find(values(), std::not_equal_to()) != values().end(); }

double Column::ascent() const {
  int ups = 0;
  for (std::size_t index = 1; index < size_; ++index) ups += values_[index] == values_[index - 1] + 1 ? 1 : 0;
  return shareOf(ups, size_ - 1);
}

double Column::rhythm() const {
  if (size_ < 3 || !varies()) return 0;
  const int least = std::ranges::min(values());
  if (shareOf(std::ranges::count(values(), least), size_) < 0.4) return 0;
  // A line that is spoilt breaks the alternation twice, and one that is missing or doubled shifts all that follow.
  int alternating = 0;
  int inPlace = 0;
  for (std::size_t index = 0; index < size_; ++index) {
    alternating += index > 0 && (values_[index] == least) != (values_[index - 1] == least) ? 1 : 0;
    inPlace += (values_[index] == least) == (index % 2 == 0) ? 1 : 0;
  }
  return std::max((std::max(shareOf(alternating, size_ - 1), shareOf(inPlace, size_)) - 0.67) / 0.33, 0.0);
}

bool isLabelled(const Tokens& tokens, int token, Cue cue) {
  constexpr int kReach = 6;
  if (tokens[token].head.cues != 0) return tokens[token].head.has(cue);
  for (int index = token - 1; index > token - kReach; --index) {
    const Token& before = tokens[index];
    if (before.sense.has(cue)) return true;
    const bool joins = before.kind == Token::Kind::sign && before.arrow == 0 && !tokens.isSign(index, ",;|)]}");
    if (!joins && !before.sense.has(Cue::filler)) break;
  }
  return false;
}

}  // namespace stackyard::transcript
