// A layout cuts the text into cells, each a list of numbers. A cell for each stack is a position if together they hold
// each item once, and if most others that look like it do too.
#include "formats/transcript/read/positions.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <ranges>
#include <span>

#include "core/ranges.hpp"
#include "core/strings.hpp"
#include "formats/lines.hpp"
#include "formats/transcript/moves/natural_order.hpp"
#include "formats/transcript/moves/replayer.hpp"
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
  text = text.substr(text.size() - std::min(text.size(), kReach));
  while (!text.empty() && (isBlank(text.back()) || signs.contains(text.back()))) text.remove_suffix(1);
  return {std::find_if_not(text.rbegin(), text.rend(), isLabelByte).base(), text.end()};
}

/// `[3, 2]`, `['Ring 3']` or `[]`, over any number of lines.
Cells inBrackets(std::string_view text, char opener, char closer) {
  Cells cells;
  for (std::size_t open = text.find(opener); open != kNotFound; open = text.find(opener, open + 1)) {
    const auto stop =
        std::find_if(text.begin() + open + 1, text.end(), [&](char byte) { return byte == opener || byte == closer; });
    if (stop == text.end() || *stop != closer) continue;
    const std::string_view cell(text.begin() + open, stop + 1);
    const bool isCall = opener == '(' && open > 0 && isLabelByte(text[open - 1]);
    const bool listsNumbers = std::ranges::any_of(cell, isDigit) || std::ranges::none_of(cell, isWordByte) ||
                              lowercase(cell).contains("empty");
    if (!isCall && listsNumbers) cells.push_back({.text = cell, .label = labelEnding(text.substr(0, open), ":=|->")});
  }
  return cells;
}

/// The numbers from `begin`, up to the one that labels the next cell.
std::string_view numbersFrom(std::string_view text, std::size_t begin, std::string_view sign) {
  const std::size_t stop = std::min(text.find_first_not_of("0123456789 ,\t", begin), text.size());
  std::string_view numbers = text.substr(begin, stop - begin);
  if (text.substr(stop).starts_with(sign) && !trim(numbers).empty()) {
    numbers = {numbers.begin(), labelEnding(numbers, "").begin()};
  }
  return numbers;
}

/// A line for each stack, such as `Peg 1: D3 D2`, `left 3-2` or `B -> empty`.
Cells inLines(std::string_view text) {
  constexpr std::size_t kLongestLabel = 24;
  Cells cells;
  for (Lines lines(text); lines.next();) {
    const std::string_view line = trim(lines.text());
    const std::size_t sign = line.substr(0, kLongestLabel).find_first_of(":=|>");
    const std::string_view label = sign == kNotFound
                                       ? std::string_view(line.begin(), std::ranges::find_if_not(line, isWordByte))
                                       : labelEnding(line.substr(0, sign), "-");
    if (label.empty()) continue;
    const std::string_view rest(label.end(), line.end());
    // A word may only name the discs, or say that there are none.
    const bool worded = std::ranges::any_of(rest, isWordByte);
    const bool plain =
        !worded || (std::ranges::any_of(rest, isDigit) ? !isWordByte(rest.back()) && !rest.contains(" to ")
                                                       : lowercase(rest).contains("empty"));
    if (plain && rest.find_first_of(":=|>", rest.find_first_not_of(" :=|>-")) == kNotFound)
      cells.push_back({.text = rest, .label = label});
  }
  return cells;
}

/// `A: 3 2`, also several on a line.
Cells afterLabels(std::string_view text, std::string_view sign) {
  Cells cells;
  for (std::size_t at = text.find(sign); at != kNotFound; at = text.find(sign, at + 1)) {
    const std::string_view label = labelEnding(text.substr(0, at), "");
    if (!label.empty()) cells.push_back({.text = numbersFrom(text, at + sign.size(), sign), .label = label});
  }
  return cells;
}

/// The `stacks` columns from `first` on, in each line that has them.
Cells inColumns(std::string_view text, char separator, std::size_t first, std::size_t stacks) {
  Cells cells;
  for (Lines lines(text); lines.next();) {
    if (std::cmp_less(std::ranges::count(lines.text(), separator) + 1, first + stacks)) continue;
    const std::vector<std::string_view> columns = split(lines.text(), separator);
    for (std::size_t column = first; column < first + stacks; ++column) {
      const std::string_view cell = columns[column];
      cells.push_back({.text = cell.substr(column == 0 ? cell.rfind(':') + 1 : 0), .continues = column > first});
    }
    if (std::ranges::any_of(std::span(cells).last(stacks), [](const Cell& cell) {
          return wordingOf(cell.text) != 0 || cell.text.find_first_of("[]()") != kNotFound;
        })) {
      cells.resize(cells.size() - stacks);
    }
  }
  return cells;
}

/// A cell for each stack.
struct Window {
  std::span<const Cell> cells;
  /// The same for windows with the same text around their numbers, in any order.
  std::uint64_t look = 0;
  Position stacks;
  /// Ascending.
  Stack items;
  bool labelled = false;
};

/// None, a number, a letter or a word.
int kindOfLabel(std::string_view label) {
  return label.empty() ? 0 : isDigit(label.front()) ? 1 : label.size() == 1 ? 2 : 3;
}

/// The line ends between two cells, and whether there are words.
std::pair<std::ptrdiff_t, bool> spacingOf(std::string_view gap) {
  return {std::ranges::count(gap, '\n'), std::ranges::any_of(gap, isWordByte)};
}

/// A hash that disregards order, blanks and digits.
std::uint64_t lookOf(std::string_view text) {
  std::uint64_t look = 0;
  for (const char byte : text) look += isBlank(byte) || isDigit(byte) ? 0 : mixed(0, byte);
  return look;
}

/// How many different numbers a sorted stack has.
std::size_t varietyOf(const Stack& items) {
  std::size_t variety = 0;
  for (const Item& item : items) variety += &item == items.data() || (&item)[-1] != item ? 1 : 0;
  return variety;
}

class Gatherer {
 public:
  explicit Gatherer(const Puzzle& puzzle) : puzzle_(puzzle), stacks_(puzzle.start().size()) {
    for (const Stack& stack : numberedStart(puzzle)) given_.insert(given_.end(), stack.begin(), stack.end());
    std::ranges::sort(given_);
  }

  /// Calls `visit` with each position, and with whether it is damaged.
  void gather(std::span<const Cell> cells, const std::function<void(const Window&, bool)>& visit) {
    constexpr std::size_t kJudged = 3000;
    // Only an empty stack tells a position from a few numbers that happen to differ.
    std::map<std::uint64_t, int> credit;
    Stack previous;
    bool stacked = false;
    walk(cells, [&](bool valid, bool /*damaged*/) {
      const bool steady = valid && (previous.empty() || previous == window_.items || isOneTower());
      if (steady) previous = window_.items;
      if (!contains(window_.stacks, Stack()) || (credit.size() > kJudged && !credit.contains(window_.look))) return;
      credit[window_.look] += steady ? 1 : -1;
      stacked = stacked || (valid && ((window_.items == given_ && given_.size() == 1) ||
                                      std::ranges::max(window_.stacks, {}, &Stack::size).size() > 1));
    });
    if (!stacked || std::ranges::none_of(credit, [](const auto& entry) { return entry.second > 0; })) return;
    walk(cells, [&](bool valid, bool damaged) {
      if (!valid && !damaged) return;
      if (const auto found = credit.find(window_.look); found == credit.end() || found->second <= 0) return;
      if (valid) putInOrder();
      visit(window_, !valid);
    });
  }

 private:
  template <class Visitor>
  void walk(std::span<const Cell> cells, const Visitor& visit) {
    known_.clear();
    std::ptrdiff_t items = 0;
    std::size_t kinds = 0;
    std::pair<std::size_t, std::uint64_t> next(cells.size(), 0);
    for (std::size_t first = 0; first + stacks_ <= cells.size(); ++first) {
      if (!look(cells.subspan(first, stacks_))) continue;
      const bool valid = holdsEachItem();
      // A damaged position follows one that looks like it, with at most one item more, fewer or twice.
      const std::size_t variety = varietyOf(window_.items);
      const bool near = std::abs(std::ssize(window_.items) - items) <= 1 && variety + 1 >= kinds;
      const bool damaged = !valid && near && std::pair(first, window_.look) == next;
      visit(valid, damaged);
      if (!valid && !damaged) continue;
      if (valid) std::tie(items, kinds) = std::pair(std::ssize(window_.items), variety);
      next = {first + stacks_, window_.look};
      first += stacks_ - 1;
    }
  }

  [[nodiscard]] bool isOneTower() const {
    return std::cmp_equal(std::ranges::count(window_.stacks, Stack()) + 1, stacks_);
  }

  /// Fills the window, unless the cells can't be one position.
  bool look(std::span<const Cell> cells) {
    constexpr std::size_t kWidestGap = 80;
    if (cells.front().continues) return false;
    window_.cells = cells;
    window_.look = 0;
    int repeats = 0;
    bool alike = true;
    for (const Cell& cell : cells.subspan(1)) {
      const Cell& previous = (&cell)[-1];
      if (cell.text.begin() < previous.text.end()) return false;
      const std::string_view gap(previous.text.end(), cell.text.begin());
      if (gap.size() > kWidestGap || spacingOf(gap) != spacingOf({cells[0].text.end(), cells[1].text.begin()}))
        return false;
      window_.look += lookOf(gap);
      repeats += std::ranges::find(cells.data(), &cell, cell.label, &Cell::label) == &cell ? 0 : 1;
      alike = alike && kindOfLabel(cell.label) == kindOfLabel(previous.label);
    }
    window_.labelled = alike && repeats == 0;
    if (window_.labelled) window_.look += lookOf(cells.front().label);
    const bool enclosed = !cells.front().text.empty() && std::string_view("[({<").contains(cells.front().text.front());
    if (!enclosed && !window_.labelled && std::cmp_not_equal(repeats + 1, stacks_)) return false;
    readNumbers();
    return true;
  }

  void readNumbers() {
    window_.stacks.resize(stacks_);
    window_.items.clear();
    for (std::size_t index = 0; index < stacks_; ++index) {
      const std::string_view text = window_.cells[index].text;
      Stack& stack = window_.stacks[index];
      stack.clear();
      for (std::size_t at = 0; at < text.size(); ++at) {
        if (isDigit(text[at]) && (at == 0 || !isDigit(text[at - 1]))) stack.push_back(valueOf(text.substr(at)));
      }
      window_.items.insert(window_.items.end(), stack.begin(), stack.end());
    }
    // "321" is three discs, unless some stack parts its numbers.
    const auto isOneNumber = [](const Stack& stack) { return stack.size() <= 1; };
    if (hasDiscs(puzzle_) && std::ranges::all_of(window_.stacks, isOneNumber) && !contains(window_.items, 10)) {
      window_.items.clear();
      for (Stack& stack : window_.stacks) {
        while (!stack.empty() && stack.front() > 9) {
          stack.push_back(stack.front() % 10);
          stack.front() /= 10;
        }
        window_.items.insert(window_.items.end(), stack.begin(), stack.end());
      }
    }
    // Arrays of a fixed size are padded with zeros.
    const auto isPadded = [this](const Stack& stack) {
      return stack.size() * (stacks_ - 1) == static_cast<std::size_t>(std::ranges::count(window_.items, 0));
    };
    if (std::ranges::all_of(window_.stacks, isPadded)) {
      std::erase(window_.items, 0);
      for (Stack& stack : window_.stacks) std::erase(stack, 0);
    }
    std::ranges::sort(window_.items);
  }

  /// A tower's discs are numbered without gaps, unless the text has shown the whole tower with other sizes.
  bool holdsEachItem() {
    const Stack& items = window_.items;
    if (items == given_ || (items == known_ && !items.empty())) return !items.empty();
    if (!hasDiscs(puzzle_) || items.size() < 2 || std::ranges::adjacent_find(items) != items.end()) return false;
    if (items.front() <= 1 && std::cmp_equal(items.back() - items.front() + 1, items.size())) return true;
    if (!known_.empty() || items.size() < 3 || window_.stacks.front().size() != items.size()) return false;
    known_ = items;
    return true;
  }

  /// A recursion prints its pegs in changing order, so labels count if they are those of the first position.
  void putInOrder() {
    if (!window_.labelled) return;
    std::vector<std::string> labels;
    for (const Cell& cell : window_.cells) labels.emplace_back(cell.label);
    if (!std::ranges::is_permutation(labels, order_)) {
      order_ = labels;
      const std::vector<int> pegs = naturalPegs(labels, puzzle_);
      if (std::ranges::is_permutation(pegs, std::views::iota(0, static_cast<int>(stacks_)))) {
        for (std::size_t index = 0; index < stacks_; ++index) order_[pegs[index]] = labels[index];
      } else if (isDigit(labels.front().front())) {
        std::ranges::sort(order_, {}, valueOf);
      }
    }
    if (labels == order_) return;
    const Position stacks = window_.stacks;
    for (std::size_t index = 0; index < stacks_; ++index) {
      window_.stacks[std::ranges::find(order_, labels[index]) - order_.begin()] = stacks[index];
    }
  }

  const Puzzle& puzzle_;
  std::size_t stacks_;
  Stack given_;
  Stack known_;
  std::vector<std::string> order_;
  Window window_;
};

/// Those that might fit the sample.
std::vector<Layout> layoutsFor(std::string_view sample, std::size_t stacks) {
  constexpr std::size_t kMostLeadingColumns = 6;
  std::vector<Layout> layouts;
  const auto abounds = [&](char sign, std::size_t least) {
    return std::cmp_greater_equal(std::ranges::count(sample, sign), least);
  };
  for (const std::string_view pair : {"[]", "()", "{}", "<>"}) {
    if (abounds(pair[0], stacks))
      layouts.emplace_back([pair](std::string_view text) { return inBrackets(text, pair[0], pair[1]); });
  }
  layouts.emplace_back(inLines);
  for (const std::string_view sign : {":", "="}) {
    if (abounds(sign.back(), stacks))
      layouts.emplace_back([sign](std::string_view text) { return afterLabels(text, sign); });
  }
  for (const char separator : std::string_view("|/;,\t-")) {
    std::size_t most = 0;
    for (Lines lines(abounds(separator, 2 * stacks - 2) ? sample : ""); lines.next();) {
      most = std::max<std::size_t>(most, std::ranges::count(lines.text(), separator) + 1);
    }
    // From the right, since columns of moves come first.
    for (std::size_t end = std::min(most, stacks + kMostLeadingColumns); end >= stacks; --end) {
      layouts.emplace_back([=](std::string_view text) { return inColumns(text, separator, end - stacks, stacks); });
    }
  }
  return layouts;
}

}  // namespace

Positions::Positions(std::string& text, const Puzzle& puzzle) : stacks_(puzzle.start().size()) {
  constexpr std::size_t kSample = 100'000;
  const std::string_view sample = std::string_view(text).substr(0, kSample);
  const auto offsetOf = [&text](std::string_view part) {
    return static_cast<std::uint32_t>(part.data() - text.data());
  };
  Gatherer gatherer(puzzle);
  for (const Layout& layout : layoutsFor(sample, stacks_)) {
    bool found = text.size() == sample.size();
    if (!found) gatherer.gather(layout(sample), [&found](const Window&, bool) { found = true; });
    if (!found) continue;
    std::vector<std::string_view> spent;
    gatherer.gather(layout(text), [&](const Window& window, bool damaged) {
      const std::string_view last = window.cells.back().text;
      const Shown shown{.begin = offsetOf(window.labelled ? window.cells.front().label : window.cells.front().text),
                        .end = offsetOf(last.substr(last.size())),
                        .first = static_cast<std::uint32_t>(numbers_.size()),
                        .damaged = damaged};
      shown_.push_back(shown);
      for (std::size_t index = 0; index < stacks_; ++index) {
        numbers_.push_back(static_cast<int>(window.stacks[index].size()));
        numbers_.insert(numbers_.end(), window.stacks[index].begin(), window.stacks[index].end());
        const Cell& cell = window.cells[index];
        spent.push_back(window.labelled ? std::string_view(cell.label.begin(), cell.text.end()) : cell.text);
      }
    });
    for (const std::string_view part : spent) {
      std::ranges::replace_if(
          std::span(text).subspan(offsetOf(part), part.size()), [](char byte) { return byte != '\n'; }, ' ');
    }
  }
  std::ranges::stable_sort(shown_, {}, &Shown::begin);
}

Position Positions::operator[](const Shown& shown) const {
  Position position(stacks_);
  auto number = numbers_.begin() + shown.first;
  for (Stack& stack : position) {
    stack.assign(number + 1, number + 1 + *number);
    number += 1 + *number;
    std::ranges::sort(stack);
  }
  return position;
}

}  // namespace stackyard::transcript
