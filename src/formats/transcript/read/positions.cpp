// A layout cuts the text into cells, each a list of numbers. A cell for each stack is a position if together they hold
// each item once, and if most others that look like it do too.
#include <algorithm>
#include <functional>
#include <map>
#include <span>

#include "core/ranges.hpp"
#include "formats/lines.hpp"
#include "formats/transcript/moves/moves.hpp"
#include "formats/transcript/read/matches.hpp"
#include "formats/transcript/text/tokens.hpp"

namespace stackyard::transcript {
namespace {

struct Cell {
  /// With its brackets, if it has any.
  std::string_view text;
  std::string_view label;
  /// A position can't begin here.
  bool continues = false;
};

using Cells = std::vector<Cell>;
using Layout = std::function<Cells(std::string_view text)>;

bool isLabelByte(char byte) { return isWordByte(byte) || isDigit(byte); }

/// The word or number that ends the text, but for blanks and `signs`.
std::string_view labelEnding(std::string_view text, std::string_view signs) {
  constexpr std::size_t kReach = 40;
  text = lastOf(text, kReach);
  while (!text.empty() && (isBlank(text.back()) || signs.contains(text.back()))) text.remove_suffix(1);
  return {std::find_if_not(text.rbegin(), text.rend(), isLabelByte).base(), text.end()};
}

/// A word in a cell may only name the discs, or say that there are none.
bool listsItems(std::string_view cell) {
  if (std::ranges::any_of(cell, isDigit)) return !isWordByte(cell.back()) && !cell.contains(" to ");
  return std::ranges::none_of(cell, isWordByte) || lowercase(cell).contains("empty");
}

/// `[3, 2]`, `['Ring 3']` or `[]`, over any number of lines.
Cells inBrackets(std::string_view pair, std::string_view text) {
  Cells cells;
  for (std::size_t open = text.find(pair[0]); open != kNotFound; open = text.find(pair[0], open + 1)) {
    const std::size_t stop = text.find_first_of(pair, open + 1);
    if (stop == kNotFound || text[stop] != pair[1]) continue;
    const std::string_view cell = text.substr(open, stop + 1 - open);
    const bool isCall = pair[0] == '(' && open > 1 && isLabelByte(text[open - 1]) && isLabelByte(text[open - 2]);
    if (!isCall && listsItems(cell)) cells.push_back({cell, labelEnding(text.substr(0, open), ":=|->")});
  }
  return cells;
}

/// A line for each stack, such as `Peg 1: D3 D2`, `[0] 3 2`, `left 3-2` or `B -> empty`; with `noun`, `Peg 1 holds 3
/// 2`.
Cells inLines(bool noun, std::string_view text) {
  constexpr std::size_t kLongestLabel = 24;
  Cells cells;
  for (Lines lines(text); lines.next();) {
    const std::string_view line = trim(trim(lines.text()).substr(noun ? trim(lines.text()).find(' ') + 1 : 0));
    const std::size_t sign = line.substr(0, kLongestLabel).find_first_of(line.starts_with('[') ? "]" : ":=|>");
    const std::string_view word(line.begin(), std::ranges::find_if_not(line, noun ? isLabelByte : isWordByte));
    const std::string_view label = sign == kNotFound ? word : labelEnding(line.substr(0, sign), "-");
    if (label.empty()) continue;
    const std::string_view rest(label.end(), line.end());
    const bool lists = listsItems(rest) || (noun && std::ranges::all_of(trim(rest), isWordByte));
    if (lists && rest.find_first_of(":=|>", rest.find_first_not_of(" :=|>-")) == kNotFound)
      cells.push_back({rest, label});
  }
  return cells;
}

/// `A: 3 2`, also several on a line; with `below`, the numbers are on the next line.
Cells afterLabels(char sign, bool below, std::string_view text) {
  Cells cells;
  for (std::size_t at = text.find(sign); at != kNotFound; at = text.find(sign, at + 1)) {
    const std::string_view label = labelEnding(text.substr(0, at), "");
    if (below) at = std::min(text.find_first_not_of(' ', at + 1), text.size() - 1);
    if (below && text[at] != '\n') continue;
    const std::size_t stop = std::min(text.find_first_not_of("0123456789 ,\t", at + 1), text.size());
    std::string_view numbers = text.substr(at + 1, stop - at - 1);
    // The last of them may label the next cell.
    if (text.substr(stop).starts_with(sign)) numbers = {numbers.begin(), labelEnding(numbers, "").begin()};
    if (!label.empty()) cells.push_back({numbers, label});
  }
  return cells;
}

/// The `stacks` columns from `first` on, in each line that has them.
Cells inColumns(char separator, std::size_t first, std::size_t stacks, std::string_view text) {
  Cells cells;
  for (Lines lines(text); lines.next();) {
    std::string_view rest = lines.text();
    if (std::cmp_less(std::ranges::count(rest, separator) + 1, first + stacks)) continue;
    bool plain = true;
    for (std::size_t column = 0; column < first + stacks; ++column) {
      std::string_view cell = rest.substr(0, rest.find(separator));
      rest.remove_prefix(std::min(cell.size() + 1, rest.size()));
      if (column < first) continue;
      if (column == 0) cell.remove_prefix(cell.rfind(':') + 1);
      plain = plain && (hashOfWords(cell) == 0 || trim(cell) == "empty") && cell.find_first_of("[]()") == kNotFound;
      cells.push_back({.text = cell, .continues = column > first});
    }
    if (!plain) cells.resize(cells.size() - stacks);
  }
  return cells;
}

/// Those that might fit the sample.
std::vector<Layout> layoutsFor(std::string_view sample, std::size_t stacks) {
  constexpr std::size_t kMostLeadingColumns = 6;
  std::vector<Layout> layouts;
  for (const std::string_view pair : {"[]", "()", "{}", "<>"}) layouts.emplace_back(std::bind_front(inBrackets, pair));
  for (const bool loose : {false, true}) {
    layouts.emplace_back(std::bind_front(inLines, loose));
    for (const char sign : {':', '='}) layouts.emplace_back(std::bind_front(afterLabels, sign, loose));
  }
  for (const char separator : std::string_view("|/;,\t-")) {
    std::size_t most = 0;
    for (Lines lines(sample.contains(separator) ? sample : ""); lines.next();)
      most = std::max<std::size_t>(most, std::ranges::count(lines.text(), separator) + 1);
    // From the right, since columns of moves come first.
    for (std::size_t end = std::min(most, stacks + kMostLeadingColumns); end >= stacks; --end)
      layouts.emplace_back(std::bind_front(inColumns, separator, end - stacks, stacks));
  }
  return layouts;
}

/// A cell for each stack.
struct Window {
  std::span<const Cell> cells;
  /// The same for windows with the same text around their numbers, in any order.
  std::uint64_t look = 0;
  bool labelled = false;
  Placing items;
  /// How many of the cells have any.
  std::size_t filled = 0;
};

/// Fills in the look, unless the cells can't be one position: they must be near and evenly spaced, and unless they are
/// in brackets, their labels must be all different or all the same.
bool frame(Window& window) {
  constexpr std::size_t kWidestGap = 80;
  const Cell& first = window.cells.front();
  std::pair<std::ptrdiff_t, bool> spacing;
  std::size_t repeats = 0;
  for (const Cell& cell : window.cells.subspan(1)) {
    const Cell& previous = (&cell)[-1];
    if (first.continues || cell.text.begin() < previous.text.end()) return false;
    const std::string_view gap(previous.text.end(), cell.text.begin());
    if (gap.size() > kWidestGap) return false;
    const std::pair own(std::ranges::count(gap, '\n'), std::ranges::any_of(gap, isWordByte));
    if (std::exchange(spacing, own) != own && &previous != &first) return false;
    window.look += lookOf(gap);
    repeats += std::ranges::find(&first, &cell, cell.label, &Cell::label) == &cell ? 0 : 1;
  }
  window.labelled = repeats == 0 && !contains(window.cells, "", &Cell::label);
  if (window.labelled) window.look += lookOf(first.label);
  return window.labelled || repeats + 1 == window.cells.size() || first.text.find_first_of("[({<") == 0;
}

void readItems(Window& window, bool discs) {
  Placing& items = window.items;
  const auto read = [&](bool everyDigit) {
    items.clear();
    for (int stack = 0; stack < std::ssize(window.cells); ++stack) {
      const std::string_view text = window.cells[stack].text;
      for (std::size_t at = 0; at < text.size(); ++at) {
        if (isDigit(text[at]) && (everyDigit || at == 0 || !isDigit(text[at - 1])))
          items.push_back({valueOf(text.substr(at, everyDigit ? 1 : kNotFound)), stack});
      }
    }
  };
  read(false);
  // "321" is three discs, unless some stack parts its numbers.
  const bool parted = std::ranges::adjacent_find(items, {}, &Placed::stack) != items.end();
  if (discs && !parted && !contains(items, 10, &Placed::item)) read(true);
  // Arrays of a fixed size are padded with zeros.
  if (std::ranges::count(items, 0, &Placed::item) * window.cells.size() >= items.size() * (window.cells.size() - 1))
    std::erase_if(items, [](const Placed& placed) { return placed.item == 0; });
  for (const Placed& placed : items) window.filled += &placed == items.data() || (&placed)[-1].stack != placed.stack;
  std::ranges::sort(items);
}

/// A tower's discs are numbered without gaps, unless the text has shown the whole tower, `known`, with other sizes.
bool holdsEachItem(const Window& window, const Placing& start, bool discs, Placing& known) {
  const Placing& items = window.items;
  if (haveSameItems(items, start) || haveSameItems(items, known)) return !items.empty();
  if (!discs || items.size() < 2 || std::ranges::adjacent_find(items, {}, &Placed::item) != items.end()) return false;
  if (items.front().item <= 1 && items.back().item - items.front().item + 1 == std::ssize(items)) return true;
  if (!known.empty() || items.size() < 3 || window.filled > 1 || items.front().stack > 0) return false;
  known = items;
  return true;
}

/// The windows that are positions, and without items those that are damaged.
std::vector<Window> positionsAmong(std::span<const Cell> cells, const Placing& start, const GivenPuzzle& given) {
  const std::size_t stacks = given.stacks();
  std::vector<Window> found;
  std::map<std::uint64_t, int> credit;
  Placing known;
  Placing last;
  bool stacked = false;
  for (std::size_t first = 0; first + stacks <= cells.size(); ++first) {
    Window window{.cells = cells.subspan(first, stacks)};
    if (!frame(window)) continue;
    readItems(window, given.hasDiscs());
    const Placing& items = window.items;
    const bool valid = holdsEachItem(window, start, given.hasDiscs(), known);
    // Only an empty stack tells a position of discs from a few numbers that happen to differ.
    if (window.filled < stacks || (!given.hasDiscs() && valid && cells[first].text.starts_with('['))) {
      credit[window.look] += valid && (last.empty() || window.filled == 1 || haveSameItems(items, last)) ? 1 : -1;
      stacked = stacked || (valid && (window.filled < window.items.size() || start.size() == 1));
    }
    // A damaged position follows one that looks like it, with at most one item more or fewer.
    const bool follows =
        !found.empty() && found.back().cells.end() == window.cells.begin() && found.back().look == window.look;
    const auto lacks = [&](const Placed& one) { return !contains(items, one.item, &Placed::item); };
    if (!valid && (!follows || items.size() > last.size() + 1 || std::ranges::count_if(last, lacks) > 1)) continue;
    if (valid) last = window.items;
    if (!valid) window.items.clear();
    // What only chances to hold each item mustn't take the cells of a position.
    if (credit[window.look] >= 0) first += stacks - 1;
    found.push_back(std::move(window));
  }
  std::erase_if(found, [&](const Window& window) { return !stacked || credit[window.look] <= 0; });
  return found;
}

/// A recursion prints its pegs in changing order, so labels count if they are those of the first position.
void putInOrder(Window& window, std::vector<std::string>& order, const Puzzle& puzzle) {
  std::vector<std::string> labels;
  for (const Cell& cell : window.cells) labels.emplace_back(cell.label);
  if (!std::ranges::is_permutation(labels, order)) {
    order.assign(labels.size(), "");
    const std::vector<int> pegs = naturalPegs(labels, puzzle);
    for (std::size_t index = 0; index < pegs.size(); ++index) {
      if (static_cast<std::size_t>(pegs[index]) < order.size()) order[pegs[index]] = labels[index];
    }
    if (contains(order, "")) order = labels;
  }
  for (Placed& placed : window.items)
    placed.stack = static_cast<int>(std::ranges::find(order, labels[placed.stack]) - order.begin());
  std::ranges::sort(window.items);
}

}  // namespace

Placing placingOf(const Position& position) {
  Placing items;
  for (int stack = 0; stack < std::ssize(position); ++stack) {
    for (const Item item : position[stack]) items.push_back({item, stack});
  }
  std::ranges::sort(items);
  return items;
}

bool haveSameItems(const Placing& one, const Placing& other) {
  return std::ranges::equal(one, other, {}, &Placed::item, &Placed::item);
}

std::vector<Shown> takePositions(std::string& text, const GivenPuzzle& given) {
  constexpr std::size_t kSample = 100'000;
  const std::string_view whole = text;
  const std::string_view sample = whole.substr(0, kSample);
  const Placing start = placingOf(given.start());
  const auto offsetOf = [whole](auto place) { return static_cast<std::uint32_t>(place - whole.begin()); };
  std::vector<Shown> shown;
  std::vector<std::string> order;
  for (const Layout& layout : layoutsFor(sample, given.stacks())) {
    if (text.size() > kSample && positionsAmong(layout(sample), start, given).empty()) continue;
    const Cells cells = layout(text);
    for (Window& window : positionsAmong(cells, start, given)) {
      if (window.labelled) putInOrder(window, order, given.puzzle());
      const auto beginOf = [&](const Cell& one) { return offsetOf((window.labelled ? one.label : one.text).begin()); };
      shown.push_back({{beginOf(window.cells[0]), offsetOf(window.cells.back().text.end())}, std::move(window.items)});
      for (const Cell& cell : window.cells)
        std::replace_if(&text[beginOf(cell)], &text[offsetOf(cell.text.end())], [](char c) { return c != '\n'; }, ' ');
    }
  }
  std::ranges::stable_sort(shown, {}, &Shown::begin);
  for (std::size_t index = 0; index < shown.size(); ++index) {
    const auto [begin, line] = index == 0 ? std::pair(0U, 1) : std::pair(shown[index - 1].begin, shown[index - 1].line);
    shown[index].line = line + static_cast<int>(std::count(&text[begin], &text[shown[index].begin], '\n'));
  }
  return shown;
}

}  // namespace stackyard::transcript
