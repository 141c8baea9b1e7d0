#include "formats/transcript/infer/templates.hpp"

#include <algorithm>
#include <optional>

#include "core/ranges.hpp"
#include "core/strings.hpp"

namespace stackyard::transcript {
namespace {

/// A value near the pair, with the uses that have it there.
struct Column {
  int offset = 0;
  std::vector<int> uses;
  std::vector<int> values;

  [[nodiscard]] bool varies() const { return std::ranges::adjacent_find(values, std::not_equal_to()) != values.end(); }

  /// Parallel moves share a number, and a faulty list may have some out of order.
  [[nodiscard]] bool counts() const {
    std::size_t falls = 0;
    std::size_t ups = 0;
    for (std::size_t index = 1; index < values.size(); ++index) {
      falls += values[index] < values[index - 1] ? 1 : 0;
      ups += values[index] == values[index - 1] + 1 ? 1 : 0;
    }
    return ups > 0 && falls * 5 < values.size() && ups * 5 >= values.size();
  }

  /// Calls go down from the top one level at a time, and then repeat a level; returns do the same backwards.
  [[nodiscard]] bool traces() const {
    const auto descends = [this](const auto& first, const auto& end) {
      const auto leaps = [](int high, int low) { return low < high - 1; };
      return *first == std::ranges::max(values) && first[1] == *first - 1 &&
             std::adjacent_find(first, end, leaps) == end && std::adjacent_find(first, end) != end;
    };
    // A counter with one line doubled only rises.
    if (values.size() > 3 && (std::ranges::is_sorted(values) || std::ranges::is_sorted(values, std::greater())))
      return false;
    return values.size() > 2 && (descends(values.begin(), values.end()) || descends(values.rbegin(), values.rend()));
  }
};

class FieldFinder {
 public:
  FieldFinder(Candidate candidate, const Tokens& tokens, std::span<const std::uint8_t> taken, const Position& start)
      : found_{.candidate = std::move(candidate)},
        uses_(found_.candidate.uses),
        span_(found_.candidate.span),
        tokens_(tokens),
        taken_(taken),
        start_(start) {
    found_.fields = {{0, found_.candidate.firstRole}, {span_, found_.candidate.secondRole}};
  }

  Template find(std::size_t wanted) {
    dropStrays();
    std::vector<Column> columns = nearColumns();
    const Candidate& pair = found_.candidate;
    for (const int offset : {0, span_}) {
      found_.traces = found_.traces || (pair.before + pair.after > 1 && tokens_[uses_.front()].isNumber() &&
                                        Column{offset, uses_, columnAt(tokens_, uses_, offset)}.traces());
    }
    if (const auto trace = std::ranges::find_if(columns, [this](const Column& column) { return isTrace(column); });
        trace != columns.end()) {
      found_.traces = true;
      uses_ = trace->uses;
      columns = nearColumns();
    }
    const auto disc =
        std::ranges::max_element(columns, {}, [this](const Column& column) { return likenessToDisc(column); });
    if (pair.hasSource() && disc != columns.end() && likenessToDisc(*disc) > 0) {
      take(*disc, Role::item);
      columns = nearColumns();
    }
    const auto counter = std::ranges::find_if(columns, [this](const Column& column) {
      const bool labelled = isLabelled(tokens_, column.uses.front() + column.offset, Cue::step);
      return isNumeric(column) && (column.counts() || (labelled && (column.varies() || column.uses.size() == 1))) &&
             column.uses.size() * 3 > uses_.size() * 2;
    });
    if (counter != columns.end()) {
      take(*counter, Role::step);
      columns = nearColumns();
    }
    takeOthers(columns, wanted);
    return std::move(found_);
  }

 private:
  [[nodiscard]] bool isNumeric(const Column& column) const {
    return tokens_[column.uses.front() + column.offset].isNumber();
  }

  /// A few numbers that a word calls discs may run like calls by chance.
  [[nodiscard]] bool isTrace(const Column& column) const {
    constexpr std::size_t kBeyondChance = 7;
    return isNumeric(column) && column.traces() &&
           (column.values.size() >= kBeyondChance ||
            !isLabelled(tokens_, column.uses.front() + column.offset, Cue::item));
  }

  void take(const Column& column, Role role) {
    found_.fields[column.offset] = role;
    uses_ = column.uses;
  }

  /// Numbers in prose would rob a bare list of the text that its uses share.
  void dropStrays() {
    constexpr int kReach = 20;
    if (!found_.candidate.bare) return;
    const auto areNear = [this](std::size_t index) {
      return index < uses_.size() - 1 && tokens_[uses_[index + 1]].line - tokens_[uses_[index] + span_].line <= 2;
    };
    std::vector<int> kept;
    for (std::size_t index = 0; index < uses_.size(); ++index) {
      int first = uses_[index];
      while (!tokens_.endsLine(first - 1) && first > uses_[index] - kReach) --first;
      if (areNear(index - 1) || areNear(index) || tokens_.wordsIn(first, uses_[index] + span_ + 3) < 4)
        kept.push_back(uses_[index]);
    }
    if (kept.size() * 2 > uses_.size()) uses_ = std::move(kept);
  }

  /// A hash of the text up to a value, and the value's offset from its use.
  using Place = std::pair<std::uint64_t, int>;

  /// The `depth`th value before (`way` −1) or after one use, short of the next use.
  [[nodiscard]] std::optional<Place> placeAtDepth(std::size_t index, int way, int depth) const {
    constexpr int kReach = 24;
    const int use = uses_[index];
    const bool multiline = tokens_[use].line != tokens_[use + span_].line;
    const int before = index == 0 ? -1 : found_.last(uses_[index - 1]);
    const int after = index + 1 == uses_.size() ? tokens_.size() : found_.first(uses_[index + 1]);
    std::uint64_t shape = 0;
    int values = 0;
    for (int token = way < 0 ? use - 1 : use + span_ + 1; token > before && token < after; token += way) {
      if (std::abs(token - use) >= kReach + span_ || taken_[token] != 0 || (tokens_.endsLine(token) && !multiline))
        break;
      shape = mixed(shape, shapeOf(tokens_[token]));
      values += tokens_[token].isValue() ? 1 : 0;
      // What a word calls a disc is another column than what it calls a step.
      if (values == depth) return Place(mixed(shape, isLabelled(tokens_, token, Cue::item) ? 1 : 0), token - use);
    }
    return std::nullopt;
  }

  /// As most uses have it.
  [[nodiscard]] std::optional<Column> columnAtDepth(int way, int depth) const {
    std::vector<std::pair<Place, int>> shapes;
    for (std::size_t index = 0; index < uses_.size(); ++index) {
      if (const auto place = placeAtDepth(index, way, depth)) shapes.emplace_back(*place, uses_[index]);
    }
    std::ranges::sort(shapes);
    Column best;
    for (auto first = shapes.begin(), end = first; first != shapes.end(); first = end) {
      end = std::find_if(first, shapes.end(), [first](const auto& other) { return other.first != first->first; });
      if (end - first <= std::ssize(best.uses)) continue;
      best = {.offset = first->first.second};
      for (auto use = first; use != end; ++use) best.uses.push_back(use->second);
    }
    if (best.uses.empty() || best.uses.size() * 4 < uses_.size()) return std::nullopt;
    best.values = columnAt(tokens_, best.uses, best.offset);
    return best;
  }

  /// Those that are no fields yet, the nearest first.
  [[nodiscard]] std::vector<Column> nearColumns() const {
    constexpr int kDeepest = 5;
    std::vector<Column> columns;
    for (int offset = 1; offset < span_; ++offset) {
      if (tokens_[uses_.front() + offset].isValue())
        columns.push_back({offset, uses_, columnAt(tokens_, uses_, offset)});
    }
    for (const int way : {-1, 1}) {
      for (int depth = 1; depth <= kDeepest; ++depth) {
        std::optional<Column> column = columnAtDepth(way, depth);
        if (!column) break;
        columns.push_back(*std::move(column));
      }
    }
    std::erase_if(columns, [this](const Column& column) { return found_.fields.contains(column.offset); });
    return columns;
  }

  /// Whether the column mostly names the item on top of the source, with pegs as letters or as numbers from 0 or 1.
  [[nodiscard]] bool namesTop(const Column& column) const {
    constexpr std::size_t kEnough = 32;
    const int fromOffset = found_.candidate.firstRole == Role::from ? 0 : span_;
    const std::span uses = std::span(column.uses).first(std::min(column.uses.size(), kEnough));
    for (const int base : {0, 1}) {
      const auto pegAt = [&](int token) -> std::size_t {
        return tokens_[token].isNumber() ? tokens_[token].number - base : (tokens_.spelling(token).front() | ' ') - 'a';
      };
      Position position = start_;
      std::size_t hits = 0;
      for (const int use : uses) {
        const std::size_t from = pegAt(use + fromOffset);
        const std::size_t to = pegAt(use + span_ - fromOffset);
        if (std::max(from, to) >= position.size() || position[from].empty()) continue;
        const Item top = position[from].back();
        hits += top == tokens_[use + column.offset].number ? 1 : 0;
        position[from].pop_back();
        position[to].push_back(top);
      }
      if (hits * 3 > uses.size() * 2 && hits > 2) return true;
    }
    return false;
  }

  /// 0 if it is no disc. Between two that might be, the one that more uses have, or that counts from 0 or 1, wins.
  [[nodiscard]] double likenessToDisc(const Column& column) const {
    const int token = column.uses[column.uses.size() / 2] + column.offset;
    const double support = static_cast<double>(column.uses.size()) / static_cast<double>(uses_.size());
    const bool labelled =
        isLabelled(tokens_, token, Cue::item) &&
        (column.offset < span_ || tokens_.wordsIn(token - column.offset + span_ + 1, token) <= 2 || column.varies());
    const bool noun = tokens_.cuesIn(token + 1, std::min(token + 4, tokens_.lineEndFrom(token))).has(Cue::item);
    if (!isNumeric(column)) {
      const bool sized = tokens_[token].sense.is(Series::size) || tokens_[token].sense.is(Series::ordinal);
      return column.varies() && (labelled || (sized && noun)) ? support : 0;
    }
    constexpr int kBeyondDiscs = 1000;
    if (!column.varies() && column.values.size() > 2 && column.values.front() > kBeyondDiscs) return 0;
    const bool rhythmic = rhythmOf(column.values) > 0.1;
    const bool fromOne = std::ranges::min(column.values) <= 1;
    if (labelled || rhythmic) return support * ((labelled ? 2 : 0) + (rhythmic ? 1.5 : 0) + (fromOne ? 1 : 0));
    if (column.counts() || tokens_[token + 1].sense.has(Cue::items)) return 0;
    // In a bare triple, the number that is neither a peg nor a counter.
    const bool triple = found_.candidate.before + found_.candidate.after == 1 && fromOne &&
                        std::ranges::count(column.values, std::ranges::min(column.values)) >=
                            std::ranges::count(column.values, std::ranges::max(column.values));
    const bool inRow = column.offset == (found_.candidate.before == 1 ? -span_ : 2 * span_);
    return (triple && inRow && (column.varies() || column.values.size() == 1)) ||
                   (noun && column.varies() && column.values.size() > 2) || namesTop(column)
               ? support
               : 0;
  }

  /// What changes amid the fields or beside all of them, a bare row's other values, and as many as the user knows of.
  void takeOthers(std::span<const Column> columns, std::size_t wanted) {
    const Candidate& pair = found_.candidate;
    const bool ownLines =
        tokens_[uses_.front()].line == tokens_[uses_.front() + span_].line &&
        std::ranges::adjacent_find(uses_, {}, [this](int use) { return tokens_[use].line; }) == uses_.end();
    const int first = found_.first(0);
    const int last = found_.last(0);
    int before = 0;
    int after = 0;
    for (const Column& column : columns) {
      if (column.uses.size() < uses_.size()) continue;
      const auto fieldsBetween = [this](int low, int high) {
        return std::ranges::count_if(found_.fields, [=](const auto& field) {
          return field.first > low && field.first < high && field.second != Role::other;
        });
      };
      const bool inRow = column.offset < 0
                             ? ++before + fieldsBetween(column.offset, 0) <= pair.before
                             : column.offset > span_ && ++after + fieldsBetween(span_, column.offset) <= pair.after;
      const bool amid = column.offset > first && column.offset < last;
      if (inRow || (column.varies() && (amid || (ownLines && (pair.bare || wanted > 0)))))
        found_.fields[column.offset] = Role::other;
    }
    for (const Column& column : columns) {
      if (found_.fields.size() < wanted && column.uses.size() == uses_.size() && isNumeric(column))
        found_.fields.emplace(column.offset, Role::other);
    }
  }

  Template found_;
  std::vector<int>& uses_;
  int span_;
  const Tokens& tokens_;
  std::span<const std::uint8_t> taken_;
  const Position& start_;
};

/// The tokens that begin the names on a line, where a name is all that stands between blanks and brackets.
std::vector<int> namesOnLine(const Tokens& tokens, int first) {
  std::vector<int> names;
  for (int token = first; !tokens.endsLine(token); ++token) {
    if (tokens[token].isWord() &&
        (!tokens.blanksBefore(token).empty() || !(tokens[token - 1].isWord() || tokens.isSign(token - 1, "_-"))))
      names.push_back(token);
  }
  return names;
}

/// How far the text that all uses share reaches from the fields, and whether that is to the end of their lines.
std::pair<int, bool> sharedReach(const Template& found, const Tokens& tokens, int way, int otherReach) {
  constexpr int kFarthest = 10;
  const std::vector<int>& uses = found.candidate.uses;
  const auto tokenAt = [&](int use, int reach) { return way < 0 ? found.first(use) - reach : found.last(use) + reach; };
  for (int reach = 1;; ++reach) {
    const Token& model = tokens[tokenAt(uses.front(), reach)];
    bool shared = true;
    bool ends = true;
    for (std::size_t index = 0; index < uses.size(); ++index) {
      const int token = tokenAt(uses[index], reach);
      const bool free = way < 0 ? index == 0 || token > found.last(uses[index - 1])
                                : index + 1 == uses.size() || token < found.first(uses[index + 1]) - otherReach;
      shared = shared && free && tokens[token].id == model.id;
      ends = ends && tokens.endsLine(token);
    }
    const bool loose = !found.candidate.bare && (model.isNumber() || (uses.size() == 1 && reach > 2));
    // The clauses around a short list are no part of its moves.
    const bool heads = (!found.candidate.bare || way < 0) && uses.size() <= 2 &&
                       tokens.isSign(tokenAt(uses.front(), reach), found.candidate.bare ? ":=?" : ":=?.,;");
    if (ends || !shared || loose || heads || reach > kFarthest) return {reach - 1, ends};
  }
}

}  // namespace

Template templateOf(Candidate candidate, const Tokens& tokens, std::span<const std::uint8_t> taken,
                    const Position& start, std::size_t wanted) {
  return FieldFinder(std::move(candidate), tokens, taken, start).find(wanted);
}

Template findActions(const Tokens& tokens) {
  Template found;
  int tag = kUnstated;
  bool namesPeg = false;
  const auto isDisc = [&](int name) {
    return tokens[name].id == tag && tokens[name + (tokens.isSign(name + 1, "_-") ? 2 : 1)].isNumber() &&
           tokens.blanksBefore(name + 1).empty();
  };
  for (int first = 0; first < tokens.size(); first = tokens.lineEndFrom(first) + 1) {
    const std::vector<int> names = namesOnLine(tokens, first);
    for (std::size_t name = 0; name + 2 < names.size(); ++name) {
      const bool opening = found.candidate.uses.empty();
      if (opening && tokens[names[name]].sense.has(Cue::item)) tag = tokens[names[name]].id;
      if (!isDisc(names[name]) || tokens.cuesIn(names[name + 1], names[name + 1] + 1).has(Cue::to)) continue;
      // The first disc must leave or land on another.
      if (opening && (!isDisc(names[name + 1]) || tokens.wordsIn(first, names[name]) > 3)) return {};
      namesPeg = namesPeg || !isDisc(names[name + 1]) || !isDisc(names[name + 2]);
      found.candidate.uses.push_back(names[name]);
      break;
    }
  }
  if (!namesPeg) return {};
  found.fields = {{0, Role::item}};
  found.candidate.secondRole = Role::onto;
  return found;
}

Wording wordingOf(const Template& found, const Tokens& tokens, bool strict) {
  const int use = found.candidate.uses[found.candidate.uses.size() / 2];
  const auto [before, beginsLine] = sharedReach(found, tokens, -1, 0);
  auto [after, endsLine] = sharedReach(found, tokens, 1, before);
  const bool actions = found.candidate.secondRole == Role::onto;
  strict = strict || found.candidate.bare || std::ranges::any_of(found.candidate.uses, [&](int other) {
             return tokens.spelling(other).contains(' ') || tokens.spelling(other + found.candidate.span).contains(' ');
           });
  Wording wording{.beginsLine = beginsLine && strict, .endsLine = endsLine && strict && !actions};
  // Signs that are left of a position would only clutter the pattern.
  if (after > 2 && tokens.wordsIn(found.last(use) + 1, found.last(use) + after + 1) == 0 &&
      tokens.isSign(found.last(use) + 1, ",;|[")) {
    after = 1;
    wording.endsLine = false;
  }
  // What parts the moves is missing after the last.
  while (after > 0 && !wording.endsLine && (actions || tokens.isSign(found.last(use) + after, ",;.:"))) --after;
  for (int token = found.first(use) - before; token <= found.last(use) + after; ++token) {
    std::string blanks;
    for (const char byte : tokens.blanksBefore(token)) {
      const char plain = byte == '"' || byte == '\'' ? byte : ' ';
      if (!blanks.ends_with(plain)) blanks += plain;
    }
    const auto field = found.fields.find(token - use);
    wording.parts.push_back(field == found.fields.end()
                                ? Wording::Part{.literal = std::string(tokens.spelling(token)), .before = blanks}
                                : Wording::Part{.role = field->second, .before = blanks});
  }
  if (actions) {
    for (const Role role : {Role::under, Role::onto}) wording.parts.push_back({.role = role, .before = " "});
  }
  return wording;
}

}  // namespace stackyard::transcript
