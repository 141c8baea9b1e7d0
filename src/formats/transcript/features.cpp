#include "formats/transcript/features.hpp"

#include <algorithm>
#include <set>

#include "formats/transcript/lexicon.hpp"
#include "formats/transcript/natural_order.hpp"
#include "formats/transcript/pieces.hpp"

namespace stackyard::transcript {
namespace {

using Labels = std::set<TokenValue>;

/// The labels at an offset from each row's first token.
Labels labelsAt(const Scan& scan, std::span<const Row> rows, int offset) {
  Labels labels;
  for (const Row& row : rows) labels.insert(scan[std::clamp(row.first() + offset, 0, scan.size() - 1)].label);
  return labels;
}

enum class Style : std::uint8_t { number, numberWord, word, capital, smallLatin, smallOther };

Style styleOf(const Scan& scan, TokenValue label) {
  // In bytes; an ideograph has more, and is a word.
  constexpr std::size_t kLongestLetter = 2;
  if (label >= 0) return Style::number;
  const std::string name = scan.spelling(label);
  if (name == "I") return Style::numberWord;
  if (!isOneCharacter(name) || name.size() > kLongestLetter) {
    return meaningOf(name).value_or(Meaning()).series == Series::ordinal ? Style::numberWord : Style::word;
  }
  return folded(name) != name ? Style::capital : name.size() == 1 ? Style::smallLatin : Style::smallOther;
}

bool isFixedWord(const Scan& scan, const Labels& own, const Labels& others) {
  const Style style = styleOf(scan, *own.begin());
  const auto alike = [&](TokenValue other) { return styleOf(scan, other) == style; };
  const bool fitsIn = style != Style::smallLatin || scan.spelling(*own.begin()) <= "c";
  return own.size() == 1 && (std::ranges::none_of(others, alike) || (!fitsIn && others.size() > 2));
}

/// Whether a line with a pair or two has still more such letters.
bool isCrowded(const Scan& scan, std::span<const Row> rows) {
  if (rows.size() > 2) return false;
  int token = rows.front().first();
  const Style style = styleOf(scan, scan[token].label);
  while (!scan.gapBefore(token).breaks) --token;
  std::size_t alike = 0;
  do {
    alike += styleOf(scan, scan[token].label) == style ? 1 : 0;
  } while (!scan.gapBefore(++token).breaks && alike <= 2 * rows.size());
  return alike > 2 * rows.size();
}

bool areStrewn(const Scan& scan, const Labels& labels, std::size_t rows, const Puzzle& puzzle) {
  if (labels.size() > 2 && rows >= labels.size() && labels.size() <= puzzle.start().size() + 1) return false;
  std::vector<std::string> names;
  for (const TokenValue label : labels) names.push_back(scan.spelling(label));
  const auto isPeg = [&puzzle](int peg) { return peg >= 0 && peg < std::ssize(puzzle.start()); };
  const auto placed = std::ranges::count_if(naturalPegs(names, puzzle), isPeg);
  return placed < 2 || (rows < labels.size() && placed < std::ssize(names));
}

/// Tells pairs that belong to different moves.
class StraddleTest {
 public:
  StraddleTest(const Scan& scan, const Hypothesis& hypothesis, std::span<const Row> rows)
      : scan_(scan),
        hypothesis_(hypothesis),
        site_(hypothesis.pair),
        rows_(rows),
        style_(styleOf(scan, scan[site_.second].label)) {}

  [[nodiscard]] bool found() const {
    if (reachesOverPeg()) return true;
    if (hypothesis_.form != Form::pegs) return false;
    if (hypothesis_.period > 0) return hypothesis_.period > 2 && style_ != Style::number && holdsPeg(site_.second + 1);
    if (repeatsItself() || leavesObject()) return true;
    return scan_.onOneLine(site_.first, site_.second) ? outOfPhase()
                                                      : pegOnLine(site_.first, -1) || pegOnLine(site_.second, 1);
  }

 private:
  [[nodiscard]] bool holdsPeg(int token) const {
    return token >= 0 && token < scan_.size() && styleOf(scan_, scan_[token].label) == style_;
  }

  [[nodiscard]] bool pegOnLine(int from, int stride) const {
    for (int token = from + stride; token >= 0 && std::abs(token - from) <= kWidestSpan; token += stride) {
      if (scan_.gapBefore(stride > 0 ? token : token + 1).breaks) break;
      if (holdsPeg(token) && !(scan_[token].isNumber() && followsItemWord(scan_, token))) return true;
    }
    return false;
  }

  [[nodiscard]] bool reachesOverPeg() const {
    for (int token = site_.first + 1; token < site_.second; ++token) {
      const bool inRow = scan_[token].gap == scan_[token + 1].gap && scan_[site_.first].gap == scan_[token].gap;
      const bool varies = labelsAt(scan_, rows_, token - site_.first).size() > 1;
      const bool spare =
          hasCue(scan_.between(site_.first, token), Cue::via) && scan_.onOneLine(site_.first, site_.second);
      const bool item = scan_[token].isNumber() && (followsItemWord(scan_, token) || ridesArrow(scan_, token)) &&
                        hypothesis_.form == Form::pegs;
      if (holdsPeg(token) && (varies || inRow || style_ == Style::capital) && !spare && !item) return true;
    }
    return false;
  }

  /// The tokens lie in different objects of a JSON list.
  [[nodiscard]] bool leavesObject() const {
    std::string between(scan_.between(site_.first, site_.second));
    std::erase_if(between, [](char byte) { return std::string_view(" \t\n,").contains(byte); });
    return between.contains("}{");
  }

  /// Both tokens are the same field, of one move and of the next.
  [[nodiscard]] bool repeatsItself() const {
    const TokenPair next{site_.second, site_.second + site_.span()};
    const TokenPair previous{site_.first - site_.span(), site_.first};
    return (next.second < scan_.size() && sameCore(scan_, next, site_, 0)) ||
           (previous.first >= 0 && sameCore(scan_, previous, site_, 0));
  }

  /// Along a line, a peg is then left over at each end.
  [[nodiscard]] bool outOfPhase() const {
    if (rows_.size() < 2 || (style_ == Style::number && rows_[1].first() != rows_[0].last() + 1)) return false;
    const int first = rows_.front().first();
    const int last = rows_.back().last();
    return scan_[first].gap == scan_[rows_[1].first()].gap && scan_[last + 1].gap == scan_[rows_[0].last() + 1].gap &&
           pegOnLine(first, -1) && pegOnLine(last, 1);
  }

  const Scan& scan_;
  const Hypothesis& hypothesis_;
  TokenPair site_;
  std::span<const Row> rows_;
  Style style_;
};

}  // namespace

Features::Features(const Scan& scan, const Hypothesis& hypothesis, std::span<const Row> rows, const Puzzle& puzzle) {
  const TokenPair pair = hypothesis.pair;
  Labels firsts;
  Labels seconds;
  std::set<bool> rising;
  for (const Row& row : rows) {
    firsts.insert(scan[row.first()].label);
    seconds.insert(scan[row.last()].label);
    rising.insert(scan[row.first()].label < scan[row.last()].label);
  }
  const bool pegs = hypothesis.form == Form::pegs;
  named = !scan[pair.second].isNumber();
  bare = wordsIn(shapeOf(scan, pair)).empty() && scan.onOneLine(pair.first, pair.second);
  varies = firsts.size() > 1 || seconds.size() > 1;
  fixedWord = pegs ? isFixedWord(scan, firsts, seconds) || isFixedWord(scan, seconds, firsts)
                   : seconds.size() == 1 && rows.size() > 1;
  sorted = pegs && !named && rows.size() > 3 && rising.size() == 1 && firsts.size() > 1 && seconds.size() > 1;

  const auto isPeg = [&](int token) {
    return firsts.contains(scan[token].label) || seconds.contains(scan[token].label);
  };
  const bool next = scan[pair.second + 1].gap == scan[pair.second].gap && isPeg(pair.second + 1);
  amidOthers = named && hypothesis.period == 0 && (next || (scan[pair.first].column > 0 && isPeg(pair.first - 1)));
  firsts.merge(seconds);
  strewn = pegs && named && (areStrewn(scan, firsts, rows.size(), puzzle) || (bare && isCrowded(scan, rows)));
  straddles = StraddleTest(scan, hypothesis, rows).found();
}

}  // namespace stackyard::transcript
