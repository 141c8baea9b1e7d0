#include "formats/transcript/infer/candidates.hpp"

#include <algorithm>
#include <optional>

namespace stackyard::transcript {
namespace {

/// What stands between a value and a later one.
struct Between {
  std::uint64_t shape = 0;
  int lineEnds = 0;
  bool worded = false;

  /// A value on the way. Between numbers, "source" or "a" is a word like any other.
  void pass(const Token& value, Token::Kind pair) {
    const bool isWording =
        value.kind != pair && (value.kind == Token::Kind::name || value.kind == Token::Kind::smallLetter);
    worded = worded || isWording;
    shape = mixed(shape, isWording ? value.id + 8 : shapeOf(value));
  }

  void add(const Tokens& tokens, int token) {
    shape = mixed(shape, shapeOf(tokens[token]));
    lineEnds += tokens.endsLine(token) ? 1 : 0;
    worded = worded || tokens[token].kind == Token::Kind::word ||
             (tokens[token].kind == Token::Kind::sign && arrowOf(tokens.spelling(token)) != 0);
  }
};

/// A value, in a row of values of one kind with the same signs between them.
struct Slot {
  int token = 0;
  /// Up to the next value.
  Between gap;
  /// Of the gap's row: the slot that begins it, and the one that ends it.
  int rowFirst = 0;
  int rowLast = 0;
};

std::vector<Slot> slotsOf(const Tokens& tokens) {
  std::vector<Slot> slots;
  for (int token = 0; token < tokens.size(); ++token) {
    if (tokens[token].isValue()) {
      slots.push_back({.token = token});
    } else if (!slots.empty()) {
      slots.back().gap.add(tokens, token);
    }
  }
  const auto kindAt = [&](int slot) {
    return slot < std::ssize(slots) ? tokens[slots[slot].token].kind : Token::Kind::sign;
  };
  for (int first = 0, last = 1; first < std::ssize(slots); first = last++) {
    while (kindAt(last) == kindAt(first) && kindAt(last + 1) == kindAt(first) &&
           slots[last].gap.shape == slots[first].gap.shape)
      ++last;
    for (int slot = first; slot < last; ++slot) {
      slots[slot].rowFirst = first;
      slots[slot].rowLast = std::min<int>(last, static_cast<int>(slots.size()) - 1);
    }
  }
  return slots;
}

struct PairUse {
  std::uint64_t key = 0;
  int token = 0;
  int span = 0;
  bool bare = false;
  int before = 0;
  int after = 0;
};

/// Without words, a pair is told by its place in its row and by the row's brackets. A long row is many moves.
void addBareUses(const Tokens& tokens, std::span<const Slot> slots, int first, int second, PairUse use,
                 std::vector<PairUse>& uses) {
  constexpr int kWidestRow = 9;
  constexpr int kWidestMove = 4;
  const int rowFirst = slots[first].rowFirst;
  const int rowLast = std::max(slots[first].rowLast, second);
  const int length = rowLast - rowFirst + 1;
  const auto add = [&](int before, int after, std::uint64_t frame) {
    uses.push_back({mixed(mixed(mixed(use.key, before), after), frame), use.token, use.span, true, before, after});
  };
  const int opener = slots[rowFirst].token - 1;
  const int closer = slots[rowLast].token + 1;
  const bool enclosed = tokens.isSign(opener, "[({") && tokens.isSign(closer, "])}");
  if (length <= kWidestRow) add(first - rowFirst, rowLast - second, enclosed ? tokens[opener].id + 1 : 0);
  if (second > first + 1 || (length <= kWidestRow && (length < kWidestMove || 2 * length < std::ssize(slots)))) return;
  for (int width = 2; width <= (tokens[use.token].isNumber() ? kWidestMove : 2); ++width) {
    const int place = (first - rowFirst) % width;
    if (place + 1 < width && (length % width == 0 || width == 2)) add(place, width - place - 2, 0);
  }
}

/// "+1", "2-" or "disc 1 ->"
void addSignUses(const Tokens& tokens, int token, std::vector<PairUse>& uses) {
  for (const int sign : {token - 1, token + 1}) {
    if (tokens[sign].kind != Token::Kind::sign || directionOf(tokens.spelling(sign)) == 0) continue;
    const bool glued = tokens.blanksBefore(std::max(sign, token)).empty();
    const int beyond = 2 * sign - token;
    if (tokens[beyond].isValue() && tokens.blanksBefore(std::max(sign, beyond)).empty()) continue;
    if (glued || tokens.endsLine(sign + 1)) uses.push_back({sign < token ? 1U : 2U, std::min(sign, token), 1, true});
  }
}

void addPegUses(const Tokens& tokens, std::span<const Slot> slots, int first, int second, int lineEnds, PairUse use,
                std::vector<PairUse>& uses) {
  const Token& one = tokens[use.token];
  const Token& other = tokens[use.token + use.span];
  if (one.kind != other.kind) return;
  const bool headed = one.head.cues != 0 && other.head.cues != 0 && lineEnds == 0;
  if (use.bare && !headed) return addBareUses(tokens, slots, first, second, use, uses);
  if (use.bare) use.key = mixed(use.key, mixed(one.head.cues, other.head.cues));
  uses.push_back(use);
}

std::vector<PairUse> usesIn(const Tokens& tokens, bool withSource) {
  constexpr int kMostTokens = 24;
  const int mostValues = withSource ? 5 : 2;
  const int mostLineEnds = withSource ? 2 : 0;
  const std::vector<Slot> slots = slotsOf(tokens);
  std::vector<PairUse> uses;
  for (int first = 0; first < std::ssize(slots); ++first) {
    const int token = slots[first].token;
    if (!withSource && !tokens[token].isNumber()) continue;
    if (!withSource) addSignUses(tokens, token, uses);
    Between between;
    for (int second = first + 1; second <= first + mostValues && second < std::ssize(slots); ++second) {
      const Between& gap = slots[second - 1].gap;
      between = {mixed(between.shape, gap.shape), between.lineEnds + gap.lineEnds, between.worded || gap.worded};
      const Token& other = tokens[slots[second].token];
      const PairUse use{mixed(mixed(between.shape, shapeOf(tokens[token])), shapeOf(other)), token,
                        slots[second].token - token, !between.worded};
      if (use.span > kMostTokens || between.lineEnds > mostLineEnds) break;
      if (withSource) addPegUses(tokens, slots, first, second, between.lineEnds, use, uses);
      if (!withSource && (between.worded || !other.isNumber())) uses.push_back(use);
      between.pass(other, tokens[token].kind);
    }
  }
  return uses;
}

int valuesWithin(const Tokens& tokens, const PairUse& use) {
  int values = 0;
  for (int token = use.token + 1; token < use.token + use.span; ++token) values += tokens[token].isValue() ? 1 : 0;
  return values;
}

/// In "d1 p1 p3" the same text joins three values, which makes two candidates. This returns the later.
std::optional<Candidate> splitTriples(Candidate& candidate, const Tokens& tokens) {
  std::vector<int> earlier;
  std::vector<int> later;
  if (candidate.uses.size() < 2) return std::nullopt;
  for (const int use : candidate.uses) {
    if (!later.empty() && later.back() + candidate.span == use) return std::nullopt;
    const bool follows = !earlier.empty() && earlier.back() + candidate.span == use &&
                         tokens[earlier.back()].line == tokens[use + candidate.span].line;
    (follows ? later : earlier).push_back(use);
  }
  if (later.size() < earlier.size()) return std::nullopt;
  Candidate split = candidate;
  candidate.uses = std::move(earlier);
  split.uses = std::move(later);
  return split;
}

}  // namespace

std::vector<Candidate> findCandidates(const Tokens& tokens, bool withSource) {
  std::vector<PairUse> uses = usesIn(tokens, withSource);
  std::ranges::stable_sort(uses, {}, &PairUse::key);
  std::vector<Candidate> candidates;
  for (const PairUse& use : uses) {
    // Most pairs occur once and far apart, and aren't worth weighing.
    const bool once =
        (&use == uses.data() || (&use)[-1].key != use.key) && (&use == &uses.back() || (&use)[1].key != use.key);
    if (once && valuesWithin(tokens, use) > (use.bare ? 0 : 2)) continue;
    if (&use == uses.data() || (&use)[-1].key != use.key) {
      candidates.push_back({.span = use.span,
                            .bare = use.bare,
                            .before = use.before,
                            .after = use.after,
                            .firstRole = withSource ? Role::from : Role::item});
    }
    if (candidates.back().uses.empty() || candidates.back().uses.back() != use.token)
      candidates.back().uses.push_back(use.token);
  }
  for (std::size_t index = 0, count = candidates.size(); index < count; ++index) {
    if (std::optional<Candidate> later = splitTriples(candidates[index], tokens))
      candidates.push_back(*std::move(later));
  }
  return candidates;
}

}  // namespace stackyard::transcript
