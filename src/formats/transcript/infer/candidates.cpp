#include <algorithm>

#include "formats/transcript/infer/infer.hpp"

namespace stackyard::transcript {
namespace {

/// What stands between a value and a later one.
struct Between {
  std::uint64_t shape = 0;
  int lineEnds = 0;
  bool worded = false;
};

/// A value, in a row of values of one kind with the same signs between them.
struct Slot {
  int token = 0;
  /// Up to the next value.
  Between gap;
  /// Of the gap's row: the slot that begins it, and the one that ends it.
  std::pair<int, int> row;
  /// The key of the close pair that ends here.
  std::uint64_t ended = 0;
};

std::vector<Slot> slotsOf(const Tokens& tokens) {
  std::vector<Slot> slots;
  slots.reserve(tokens.size());
  for (int index = 0; index < tokens.size(); ++index) {
    const Token& token = tokens[index];
    if (token.isValue()) slots.push_back({.token = index});
    if (token.isValue() || slots.empty()) continue;
    Between& gap = slots.back().gap;
    gap = {mixed(gap.shape, token.id), gap.lineEnds + (token.kind == Token::Kind::lineEnd ? 1 : 0),
           gap.worded || token.isWord() || token.arrow != 0};
  }
  const int count = static_cast<int>(slots.size());
  const auto kindAt = [&](int slot) { return slot < count ? tokens[slots[slot].token].kind : Token::Kind::sign; };
  for (int first = 0, last = 1; first < count; first = last++) {
    while (kindAt(last) == kindAt(first) && kindAt(last + 1) == kindAt(first) &&
           slots[last].gap.shape == slots[first].gap.shape)
      ++last;
    for (int slot = first; slot < last; ++slot) slots[slot].row = {first, std::min(last, count - 1)};
  }
  return slots;
}

class PairFinder {
 public:
  explicit PairFinder(const Tokens& tokens) : tokens_(tokens), slots_(slotsOf(tokens)) {
    for (int first = 0; first < std::ssize(slots_); ++first) {
      addPairsFrom(first);
      if (tokens[slots_[first].token].isNumber()) addSigns(slots_[first].token);
    }
  }

  std::vector<Pair> pegs;
  std::vector<Pair> discs;

 private:
  void addPairsFrom(int first) {
    constexpr int kMostValues = 5;
    constexpr int kMostSpan = 24;
    const int token = slots_[first].token;
    const Token& one = tokens_[token];
    Between between{.shape = mixed(0, one.shape())};
    for (int second = first + 1; second <= first + kMostValues && second < std::ssize(slots_); ++second) {
      const Between& gap = slots_[second - 1].gap;
      between = {mixed(between.shape, gap.shape), between.lineEnds + gap.lineEnds, between.worded || gap.worded};
      const Token& other = tokens_[slots_[second].token];
      Pair pair{mixed(between.shape, other.shape()), token, slots_[second].token - token, !between.worded};
      if (pair.span > kMostSpan || between.lineEnds > 2) break;
      const bool inLine = between.lineEnds == 0;
      // In "d1 p1 p3" the same text joins three values, which makes two candidates.
      if (pair.span <= 3 && !pair.bare && slots_[first].ended == pair.key) ++pair.key;
      if (inLine && pair.span <= 3 && one.kind == other.kind) slots_[second].ended = pair.key;
      if (one.isNumber() && inLine && second <= first + 2 && !(pair.bare && other.isNumber())) discs.push_back(pair);
      if (one.kind == other.kind) addPegs(first, second, pair);
      // Between numbers, "source" or "a" is a word like any other.
      const bool isWording = other.kind != one.kind && !other.isNumber() && other.kind != Token::Kind::capital;
      between.shape = mixed(between.shape, isWording ? other.id : other.shape());
      between.worded = between.worded || isWording;
    }
  }

  /// Without words, a pair is told by its heads, or else by its place in its row and by the row's bracket.
  void addPegs(int first, int second, const Pair& pair) {
    constexpr int kWidestRow = 9;
    constexpr int kWidestMove = 4;
    const auto add = [&](int before, int after, std::uint64_t frame) {
      pegs.push_back({mixed(mixed(pair.key, frame), before * 16 + after), pair.first, pair.span, true, before, after});
    };
    const Token& one = tokens_[pair.first];
    const Token& other = tokens_[pair.first + pair.span];
    if (!pair.bare) return pegs.push_back(pair);
    if (one.head.cues != 0 && other.head.cues != 0 && one.line == other.line)
      return add(0, 0, mixed(one.head.cues, other.head.cues));
    const auto [rowFirst, rowLast] = slots_[first].row;
    const int length = std::max(rowLast, second) - rowFirst + 1;
    const bool enclosed = tokens_.isSign(slots_[rowFirst].token - 1, "[({") &&
                          tokens_.isSign(slots_[std::max(rowLast, second)].token + 1, "])}");
    if (length <= kWidestRow) add(first - rowFirst, rowFirst + length - 1 - second, enclosed ? 1 : 0);
    // A long row is many moves.
    if (second > first + 1 || (length <= kWidestRow && (length < kWidestMove || 2 * length < std::ssize(slots_))))
      return;
    for (int width = 2; width <= (one.isNumber() ? kWidestMove : 2); ++width) {
      const int place = (first - rowFirst) % width;
      if (place + 1 < width && (length % width == 0 || width == 2)) add(place, width - place - 2, 0);
    }
  }

  /// "+1", "2-" or "disc 1 ->"
  void addSigns(int token) {
    for (const int sign : {token - 1, token + 1}) {
      if (tokens_[sign].arrow == 0 && !tokens_.isSign(sign, "+ - − <")) continue;
      const int beyond = 2 * sign - token;
      if (tokens_[beyond].isValue() && tokens_[std::max(sign, beyond)].glued) continue;
      if (tokens_[std::max(sign, token)].glued || tokens_.endsLine(sign + 1))
        discs.push_back({sign < token ? 1U : 2U, std::min(sign, token), 1, true});
    }
  }

  const Tokens& tokens_;
  std::vector<Slot> slots_;
};

}  // namespace

std::vector<std::span<Pair>> groupsOf(std::vector<Pair>& pairs) {
  std::ranges::stable_sort(pairs, {}, &Pair::key);
  std::vector<std::span<Pair>> groups;
  for (auto first = pairs.begin(); first != pairs.end(); first += std::ssize(groups.back()))
    groups.emplace_back(first, std::find_if(first, pairs.end(), [=](Pair& pair) { return pair.key != first->key; }));
  return groups;
}

std::vector<int> firstsOf(std::span<const Pair> group) {
  std::vector<int> firsts(group.size());
  std::ranges::transform(group, firsts.begin(), &Pair::first);
  firsts.erase(std::ranges::unique(firsts).begin(), firsts.end());
  return firsts;
}

std::vector<Candidate> findCandidates(const Tokens& tokens) {
  PairFinder found(tokens);
  std::vector<Candidate> candidates;
  for (const Role role : {Role::from, Role::item}) {
    for (const std::span group : groupsOf(role == Role::from ? found.pegs : found.discs)) {
      const Pair& pair = group.front();
      // Most pairs occur once and far apart, and aren't worth weighing.
      const bool near = tokens.valuesIn(pair.first + 1, pair.first + pair.span) <= (pair.bare ? 0 : 2);
      if (group.size() > 1 || (near && (role == Role::from || isLabelled(tokens, pair.first, Cue::item))))
        candidates.push_back({pair, firstsOf(group), role});
    }
  }
  return candidates;
}

}  // namespace stackyard::transcript
