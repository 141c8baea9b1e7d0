#include <algorithm>

#include "formats/transcript/given_puzzle.hpp"
#include "formats/transcript/infer/infer.hpp"

namespace stackyard::transcript {
namespace {

/// A value near the pair, with the uses that have it there.
struct NearValue {
  int offset = 0;
  /// How many values it lies before (below 0) or after the pair.
  int depth = 0;
  std::vector<int> uses;
  Column column;
  /// In the middle use.
  int token = uses[uses.size() / 2] + offset;
};

/// Parallel moves share a number, and a faulty list may have some out of order.
bool counts(const Column& column) {
  const std::span values = column.values();
  std::size_t falls = 0;
  for (std::size_t index = 1; index < values.size(); ++index) falls += values[index] < values[index - 1] ? 1 : 0;
  return column.ascent() > 0.2 && falls * 5 < values.size();
}

/// Calls go down from the top one level at a time, and then repeat a level. Later ones may lie beyond a sample's cut.
bool runsLikeCalls(const Column& column) {
  const std::span levels = column.values().first(std::min<std::size_t>(column.values().size(), 32));
  const auto leaps = [](int high, int low) { return low < high - 1; };
  if (levels.size() < 3 || levels[1] < 0 || levels[1] != levels[0] - 1 || levels[0] != std::ranges::max(levels))
    return false;
  return std::ranges::adjacent_find(levels, leaps) == levels.end() && std::ranges::adjacent_find(levels) < levels.end();
}

class FieldFinder : Template {
 public:
  FieldFinder(const Candidate& pair, const Tokens& tokens, std::span<const std::uint8_t> taken, const Position& start)
      : Template{pair, {}}, tokens_(tokens), taken_(taken), start_(start) {}

  Template find(std::size_t wanted) {
    fields = {{0, firstRole}, {span, secondRole}};
    findNearValues(uses);
    const auto trace = std::ranges::find_if(near_, runsLikeCalls, &NearValue::column);
    // A few numbers that a word calls discs may run like calls by chance.
    traces = trace != near_.end() && (trace->uses.size() > 6 || !isLabelled(tokens_, trace->token, Cue::item));
    if (traces) findNearValues(trace->uses);
    const auto disc = std::ranges::max_element(near_, {}, [this](const NearValue& one) { return likenessToDisc(one); });
    if (hasSource() && disc != near_.end() && likenessToDisc(*disc) > 0) take(*disc, Role::item);
    const auto counter = std::ranges::find_if(near_, [this](const NearValue& one) { return isCounter(one); });
    if (counter != near_.end()) take(*counter, Role::step);
    takeOthers(wanted);
    return std::move(*this);
  }

 private:
  [[nodiscard]] bool isCounter(const NearValue& one) const {
    const bool labelled = isLabelled(tokens_, one.token, Cue::step) && (one.column.varies() || one.uses.size() == 1);
    return tokens_[one.token].isNumber() && (labelled || counts(one.column)) && one.uses.size() * 3 > uses.size() * 2;
  }

  void take(const NearValue& one, Role role) {
    fields[one.offset] = role;
    findNearValues(one.uses);
  }

  /// Adds the values before (`way` −1) or after one use, short of the next use, with a hash of the text up to each.
  void addValuesBeside(std::size_t index, int way, std::vector<Pair>& values) const {
    constexpr int kReach = 24;
    constexpr int kDeepest = 5;
    const int use = uses[index];
    const bool multiline = tokens_[use].line != tokens_[use + span].line;
    const int low = std::max(index == 0 ? -1 : last(uses[index - 1]), use - kReach - span);
    const int high = std::min(index + 1 == uses.size() ? tokens_.size() : begin(uses[index + 1]), use + kReach + span);
    std::uint64_t shape = way;
    for (int token = way < 0 ? use - 1 : use + span + 1, depth = 0; token > low && token < high; token += way) {
      if (taken_[token] != 0 || (tokens_.endsLine(token) && !multiline) || std::abs(depth) == kDeepest) break;
      shape = mixed(shape, tokens_[token].shape());
      if (!tokens_[token].isValue()) continue;
      depth += way;
      values.push_back({shape, use, token - use, false, depth});
    }
  }

  /// Keeps these uses, and finds the values that many of them have and that are no fields yet, the nearest first.
  void findNearValues(std::vector<int> kept) {
    uses = std::move(kept);
    std::vector<Pair> values;
    for (std::size_t index = 0; index < uses.size(); ++index) {
      for (int offset = 1; offset < span; ++offset) {
        if (tokens_[uses[index] + offset].isValue()) values.push_back({mixed(0, offset), uses[index], offset});
      }
      for (const int way : {-1, 1}) addValuesBeside(index, way, values);
    }
    std::vector<std::span<Pair>> groups = groupsOf(values);
    std::erase_if(groups, [&](auto group) { return group.size() * 4 < uses.size() || fields.contains(group[0].span); });
    std::ranges::sort(groups, {}, [](auto group) {
      return std::tuple(group[0].before != 0, group[0].before > 0, std::abs(group[0].span), group[0].first);
    });
    near_.clear();
    for (const std::span group : groups) {
      const std::vector<int> having = firstsOf(group);
      near_.push_back({group[0].span, group[0].before, having, {tokens_, having, group[0].span}});
    }
  }

  /// Whether it mostly names the item on top of the source, with pegs as letters or as numbers from `base`.
  [[nodiscard]] bool namesTop(const NearValue& one, int base) const {
    const auto pegAt = [&](int token) {
      return tokens_[token].isNumber() ? tokens_[token].id - base : (tokens_.spelling(token).front() | ' ') - 'a';
    };
    const int from = firstRole == Role::from ? 0 : span;
    const std::span tried(one.uses.data(), std::min<std::size_t>(one.uses.size(), 32));
    Position position = start_;
    const std::size_t hits = std::ranges::count_if(tried, [&](int use) {
      return carry(position, pegAt(use + from), pegAt(use + span - from)) == tokens_[use + one.offset].id;
    });
    return hits * 3 > tried.size() * 2 && hits > 2;
  }

  /// 0 if it is no disc. Between two that might be, the one that more uses have, or that counts from 0 or 1, wins.
  [[nodiscard]] double likenessToDisc(const NearValue& one) const {
    constexpr int kBeyondDiscs = 1000;
    const std::span values = one.column.values();
    const bool varies = one.column.varies();
    const double support = static_cast<double>(one.uses.size()) / static_cast<double>(uses.size());
    const bool labelled = isLabelled(tokens_, one.token, Cue::item);
    const Sense next = tokens_[one.token + 1].sense;
    if (!tokens_[one.token].isNumber()) return varies && (labelled || next.has(Cue::item)) ? support : 0;
    if (!varies && values.size() > 2 && values.front() > kBeyondDiscs) return 0;
    const bool rhythmic = one.column.rhythm() > 0.1;
    const int least = std::ranges::min(values);
    if (labelled || rhythmic) return support * ((labelled ? 2 : 0) + (rhythmic ? 1.5 : 0) + (least <= 1 ? 1 : 0));
    if (counts(one.column) || next.has(Cue::items)) return 0;
    // In a bare triple, the number that is neither a peg nor a counter.
    const bool third = before + after == 1 && one.depth == after - before && least <= 1 && (varies || uses.size() == 1);
    return third || (values.size() > 2 && (namesTop(one, 0) || namesTop(one, 1))) ? support : 0;
  }

  /// What changes amid the fields or beside all of them, a bare row's other values, and as many as the user knows of.
  void takeOthers(std::size_t wanted) {
    const auto lineOf = [this](int use) { return tokens_[use].line; };
    const bool ownLines = !tally.has("lineEnds") && std::ranges::adjacent_find(uses, {}, lineOf) == uses.end();
    const std::pair ends(begin(0), last(0));
    std::erase_if(near_, [this](const NearValue& one) { return one.uses.size() < uses.size(); });
    for (const NearValue& one : near_) {
      const bool inRow = one.depth != 0 && one.depth >= -before && one.depth <= after;
      const bool amid = one.offset > ends.first && one.offset < ends.second;
      if (inRow || (one.column.varies() && (amid || (ownLines && (bare || wanted > 0)))))
        fields[one.offset] = Role::other;
    }
    for (const NearValue& one : near_) {
      if (fields.size() < wanted && tokens_[one.token].isNumber()) fields.emplace(one.offset, Role::other);
    }
  }

  const Tokens& tokens_;
  std::span<const std::uint8_t> taken_;
  const Position& start_;
  std::vector<NearValue> near_;
};

/// How far the text that all uses share reaches from the fields, and whether that is to the end of their lines.
std::pair<int, bool> sharedReach(const Template& found, const Tokens& tokens, int way, int otherReach) {
  constexpr int kFarthest = 10;
  const std::vector<int>& uses = found.uses;
  const auto tokenAt = [&](int use, int reach) { return way < 0 ? found.begin(use) - reach : found.last(use) + reach; };
  for (int reach = 1;; ++reach) {
    const int model = tokenAt(uses.front(), reach);
    bool shared = true;
    bool ends = true;
    for (std::size_t index = 0; index < uses.size(); ++index) {
      const int token = tokenAt(uses[index], reach);
      const bool free = way < 0 ? index == 0 || token > found.last(uses[index - 1])
                                : index + 1 == uses.size() || token < found.begin(uses[index + 1]) - otherReach;
      shared = shared && free && tokens[token].id == tokens[model].id;
      ends = ends && tokens.endsLine(token);
    }
    // The clauses around a short list are no part of its moves.
    const bool heads = uses.size() <= 2 && tokens.isSign(model, found.bare ? ":=?" : ":=?.,;");
    if (ends || !shared || (!found.bare && tokens[model].isNumber()) || heads || reach > kFarthest)
      return {reach - 1, ends};
  }
}

}  // namespace

Template templateOf(const Candidate& candidate, const Tokens& tokens, std::span<const std::uint8_t> taken,
                    const Position& start, std::size_t wanted) {
  return FieldFinder(candidate, tokens, taken, start).find(wanted);
}

Template findActions(const Tokens& tokens) {
  Template found{{.secondRole = Role::onto, .oriented = true}, {{0, Role::item}}};
  const auto numberAfter = [&](int name) { return name + (tokens.isSign(name + 1, "_-") ? 2 : 1); };
  const auto isDisc = [&](int name) {
    return tokens[name].sense.has(Cue::item) && tokens[name + 1].glued && tokens[numberAfter(name)].isNumber();
  };
  bool namesPeg = false;
  for (int name = 0; name < tokens.size(); ++name) {
    if (!isDisc(name)) continue;
    const int under = numberAfter(name) + 1;
    // The first disc must leave another.
    if (found.uses.empty() && !isDisc(under)) return {};
    const int onto = isDisc(under) ? numberAfter(under) + 1 : under;
    namesPeg = namesPeg || (tokens[onto].isWord() && !isDisc(onto));
    if (tokens[under].isWord() && !tokens[under].sense.has(Cue::to)) found.uses.push_back(name);
    name = tokens.lineEnd(name);
  }
  return namesPeg ? found : Template();
}

Wording wordingOf(const Template& found, const Tokens& tokens) {
  const int use = found.uses[found.uses.size() / 2];
  const int last = found.last(use);
  const bool actions = found.secondRole == Role::onto;
  const auto [before, beginsLine] = sharedReach(found, tokens, -1, 0);
  auto [after, endsLine] = actions ? std::pair(0, false) : sharedReach(found, tokens, 1, before);
  // Only the line's ends bound bare values, and names of several words.
  const auto isPhrase = [&](int token) { return tokens.spelling(token).contains(' '); };
  const auto hasPhrase = [&](int one) { return isPhrase(one) || isPhrase(one + found.span); };
  const bool strict = found.bare || std::ranges::any_of(found.uses, hasPhrase);
  // Signs that are left of a position would only clutter the pattern.
  if (after > 2 && tokens.wordsIn(last + 1, last + after + 1) == 0 && tokens.isSign(last + 1, ",;|["))
    std::tie(after, endsLine) = std::pair(1, false);
  Wording wording{.beginsLine = beginsLine && strict, .endsLine = endsLine && strict, .unoriented = !found.oriented};
  // What parts the moves is missing after the last.
  while (after > 0 && !wording.endsLine && tokens.isSign(last + after, ",;.:")) --after;
  for (int token = found.begin(use) - before; token <= last + after; ++token) {
    Wording::Part& part = wording.parts.emplace_back(Wording::Part{.literal = std::string(tokens.spelling(token))});
    if (found.fields.contains(token - use)) part = {.role = found.fields.at(token - use)};
    for (const char byte : tokens.blanksBefore(token)) {
      const char plain = byte == '"' || byte == '\'' ? byte : ' ';
      if (!part.before.ends_with(plain)) part.before += plain;
    }
  }
  if (actions) wording.parts.insert(wording.parts.end(), {{"", Role::under, " "}, {"", Role::onto, " "}});
  return wording;
}

}  // namespace stackyard::transcript
