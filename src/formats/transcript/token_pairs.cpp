#include "formats/transcript/token_pairs.hpp"

#include <algorithm>
#include <initializer_list>

#include "core/characters.hpp"
#include "core/strings.hpp"
#include "formats/transcript/lexicon.hpp"

namespace stackyard::transcript {
namespace {

/// How many tokens before a pair still belong to its template: a time, a counter and a disc, say.
constexpr int kTokensBefore = 3;
constexpr std::size_t kWordBytes = 30;

int columnOf(const Scan& scan, TokenPair pair, int period) {
  return period > 0 ? scan[pair.first].column % period : scan[pair.first].column;
}

int templateStart(const Scan& scan, TokenPair pair) {
  int start = pair.first;
  while (pair.first - start < kTokensBefore && !scan.gapBefore(start).breaks) --start;
  return start;
}

bool hasAny(std::string_view text, std::initializer_list<std::string_view> signs) {
  return std::ranges::any_of(signs, [text](std::string_view sign) { return text.contains(sign); });
}

Orientation orientationOfArrows(std::string_view text) {
  // The brackets of markup are no arrows.
  const bool right =
      hasAny(text, {"->", "=>", "~>", ">>", "→", "⇒", "⟶", "➔", "➜", "➡", "⇨", "↦", "►", "▶", "—>", "–>", "─>", "»"}) ||
      trim(text) == ">";
  const bool left = hasAny(text, {"<-", "<=", ":=", "<<", "←", "⇐", "⟵", "⬅"}) || trim(text) == "<";
  if (left == right) return Orientation::unknown;
  return right ? Orientation::forward : Orientation::backward;
}

/// The text between the two tokens, without a peg A that might pass for the Romance word for "to".
std::string wordsBetween(const Scan& scan, TokenPair pair) {
  std::string text;
  for (int token = pair.first + 1; token <= pair.second; ++token) {
    text += scan.between(token - 1, token);
    const std::string spelling = token < pair.second ? scan.spelling(scan[token].label) : "";
    text += spelling == "A" ? "#" : spelling;
  }
  return text;
}

Orientation orientationOfHeads(const Scan& scan, TokenPair pair) {
  const std::vector<std::string> heads = headsAbove(scan, pair.first);
  const auto place = [&heads](Cue cue) {
    return std::ranges::find_if(heads, [cue](const std::string& word) { return isCue(word, cue); }) - heads.begin();
  };
  const auto [left, right] = std::minmax({place(Cue::from), place(Cue::to)});
  if (right == std::ssize(heads)) return Orientation::unknown;
  int first = pair.first;
  while (!scan.gapBefore(first).breaks) --first;
  int end = pair.second + 1;
  while (!scan.gapBefore(end).breaks) ++end;
  // A data frame's first column has no head.
  if (end - first == std::ssize(heads) + 1 && scan[first].isNumber()) ++first;
  if (end - first == std::ssize(heads) && (pair.first - first != left || pair.second - first != right))
    return Orientation::aside;
  return place(Cue::from) == left ? Orientation::forward : Orientation::backward;
}

}  // namespace

bool sameCore(const Scan& scan, TokenPair pair, TokenPair model, int period) {
  for (int offset = 1; offset <= model.span(); ++offset) {
    if (scan[pair.first + offset].gap != scan[model.first + offset].gap) return false;
  }
  return scan[pair.first].isNumber() == scan[model.first].isNumber() &&
         scan[pair.second].isNumber() == scan[model.second].isNumber() &&
         columnOf(scan, pair, period) == columnOf(scan, model, period);
}

std::uint64_t templateOf(const Scan& scan, TokenPair pair, int period) {
  std::uint64_t hash = 0;
  const auto mix = [&hash](std::uint64_t value) {
    hash = (hash + value + 1) * 0x9E3779B97F4A7C15U;
    hash ^= hash >> 29U;
  };
  for (int token = pair.first + 1; token <= pair.second; ++token) mix(scan[token].gap);
  mix((scan[pair.first].isNumber() ? 2 : 0) + (scan[pair.second].isNumber() ? 1 : 0));
  mix(columnOf(scan, pair, period));
  if (period > 0) return hash;
  mix(scan.gapBefore(pair.first).lead);
  mix(scan[pair.second + 1].gap == scan[pair.second].gap ? 1 : 0);
  std::uint32_t words = scan.gapBefore(pair.second + 1).headWords;
  for (int token = templateStart(scan, pair); token < pair.first; ++token) words += scan.gapBefore(token).tailWords;
  mix(words);
  return hash;
}

std::string shapeOf(const Scan& scan, TokenPair pair) {
  std::string shape;
  for (int token = templateStart(scan, pair); token <= pair.second; ++token) shape += scan.gapBefore(token).tail + "#";
  return shape + scan.gapBefore(pair.second + 1).head;
}

Orientation orientationOf(const Scan& scan, TokenPair pair) {
  const std::string inner = wordsBetween(scan, pair);
  const bool countable = scan[pair.first].isNumber() ||
                         meaningOf(scan.spelling(scan[pair.first].label)).value_or(Meaning()).series == Series::ordinal;
  const bool item =
      countable && followsItemWord(scan, pair.first) && orientationOfArrows(inner) == Orientation::unknown;
  if (ridesArrow(scan, pair.first) || (item && !hasCue(scan.before(pair.first), Cue::from))) return Orientation::aside;
  if (scan[pair.second].isNumber() && followsItemWord(scan, pair.second) && !hasCue(inner, Cue::to))
    return Orientation::aside;
  const std::string_view lead = scan.before(pair.first);
  const std::vector<std::string> leading = wordsIn(lead);
  const auto leadEndsWith = [&leading](Cue cue) { return !leading.empty() && isCue(leading.back(), cue); };
  if (leadEndsWith(Cue::via) && hasCue(lead, Cue::from)) return Orientation::aside;
  if (const Orientation orientation = orientationOfArrows(inner); orientation != Orientation::unknown)
    return orientation;
  // As in "C.push(A.pop())".
  if (hasAny(inner, {".push(", ".append("}) && scan.gapBefore(pair.second + 1).head.contains(".pop("))
    return Orientation::backward;
  // In markup, the tag that closes the first field comes before the one that opens the second.
  const std::string_view intro = std::string_view(inner).substr(inner.contains("</") ? inner.rfind('<') : 0);
  // As in "onto C, which was on A".
  if (leadEndsWith(Cue::to) && !hasCue(lead, Cue::from) && hasCue(intro, Cue::from)) return Orientation::backward;
  if (hasCue(intro, Cue::to) || hasCue(intro, Cue::fromBehind)) return Orientation::forward;
  const std::vector<std::string> after = wordsIn(firstOf(scan.gapBefore(pair.second + 1).head, kWordBytes));
  if (!after.empty() && isCue(after.front(), Cue::fromBehind)) return Orientation::backward;
  if (hasCue(intro, Cue::via)) return Orientation::aside;
  if (hasCue(intro, Cue::from))
    return hasCue(lead, Cue::to) || !hasCue(lead, Cue::from) ? Orientation::backward : Orientation::unknown;
  if (hasCue(lead, Cue::from)) return Orientation::forward;
  return wordsIn(inner).empty() && scan.onOneLine(pair.first, pair.second) ? orientationOfHeads(scan, pair)
                                                                           : Orientation::unknown;
}

bool followsItemWord(const Scan& scan, int token) {
  const std::string_view lead = scan.before(token);
  // In "1号盘" and "1번 원판" the word goes with the number before it.
  if (lead.starts_with("号") || lead.starts_with("番") || lead.starts_with("번")) return false;
  // The name in "moveDisk(1, 3)" isn't that of its first argument.
  if (lead.ends_with('(') && scan.gapBefore(token + 1).head.starts_with(',')) return false;
  std::vector<std::string> words = wordsIn(lead);
  while (!words.empty() && isCue(words.back(), Cue::filler)) words.pop_back();
  // A run of ideographs may hold both, as in "move the disc from".
  return !words.empty() && isCue(words.back(), Cue::item) && !isCue(words.back(), Cue::from);
}

bool ridesArrow(const Scan& scan, int token) {
  const Gap& before = scan.gapBefore(token);
  const std::string_view after = scan.gapBefore(token + 1).head;
  return scan[token].isNumber() && !before.breaks &&
         (before.tail == "-" || before.tail == "-[" || before.tail == "-(") && after.size() <= 3 &&
         after.ends_with("->") && scan.text()[scan[token].begin - 1] != ' ' && scan.text()[scan[token].end] != ' ';
}

std::vector<std::string> headsAbove(const Scan& scan, int token) {
  constexpr std::size_t kMostHeads = 7;
  constexpr int kMostLinesUp = 3;
  std::string_view above = lastOf(scan.text().substr(0, scan[token].begin), 1000);
  for (int up = 0; up < kMostLinesUp && above.contains('\n'); ++up) {
    above = above.substr(0, above.rfind('\n'));
    const std::string_view line = above.substr(above.rfind('\n') + 1);
    std::vector<std::string> words = wordsIn(line);
    if (words.empty()) continue;
    const bool sentence =
        std::ranges::any_of(words, [](const std::string& word) { return word.size() == 1 && word != "n"; });
    if (words.size() > kMostHeads || sentence || line.find_first_of("0123456789") != std::string_view::npos) break;
    return words;
  }
  return {};
}

}  // namespace stackyard::transcript
