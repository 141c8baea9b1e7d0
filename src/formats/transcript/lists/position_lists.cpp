#include <algorithm>

#include "core/strings.hpp"
#include "formats/transcript/lists/lists.hpp"
#include "formats/transcript/text/tokens.hpp"

namespace stackyard::transcript {
namespace {

/// The first item that has changed its stack, and how many have.
std::pair<RawMove, std::size_t> changeBetween(const Position& before, const Position& after) {
  RawMove move;
  std::size_t changes = 0;
  Stack left;
  for (std::size_t stack = 0; stack < before.size(); ++stack) {
    left.clear();
    std::ranges::set_difference(before[stack], after[stack], std::back_inserter(left));
    if (changes == 0 && !left.empty()) move = {.from = static_cast<int>(stack), .item = left.front()};
    changes += left.size();
  }
  for (std::size_t stack = 0; stack < after.size(); ++stack) {
    if (std::ranges::count(after[stack], move.item) > std::ranges::count(before[stack], move.item))
      move.to = static_cast<int>(stack);
  }
  return {move, changes};
}

/// Turns each run of positions without a move amid them into lists.
class PositionLister {
 public:
  PositionLister(std::string_view text, Matches& matches, const Positions& positions, const Replayer& replayer)
      : text_(text), matches_(matches), moves_(matches.all.size()), positions_(positions), replayer_(replayer) {}

  void addTo(std::vector<List>& lists) {
    const std::span shown = positions_.all();
    for (std::size_t first = 0, end = 0; first < shown.size(); first = end) {
      const auto next =
          std::ranges::lower_bound(std::span(matches_.all).first(moves_), shown[first].begin, {}, &Match::begin) -
          std::span(matches_.all).begin();
      const std::size_t limit = std::cmp_equal(next, moves_) ? text_.size() : matches_.all[next].begin;
      const std::size_t previous =
          std::max(next == 0 ? 0 : matches_.all[next - 1].end, first == 0 ? 0 : shown[first - 1].end);
      for (end = first + 1; end < shown.size() && shown[end].begin < limit && !beginsAnew(shown[first], end);) ++end;
      const std::span run = shown.subspan(first, end - first);
      if (run.front().damaged || run.size() < (moves_ == 0 ? 2U : 4U) || previous > run.front().begin) continue;
      List list{.first = matches_.all.size(),
                .heading = Heading(text_.substr(previous, run.front().begin - previous)),
                .fromPositions = true};
      addMoves(run, list);
      if (list.size() > 0) lists.push_back(std::move(list));
    }
  }

 private:
  [[nodiscard]] std::uint64_t wordsBefore(std::size_t index) const {
    const std::span shown = positions_.all();
    return index >= shown.size() || shown[index].begin < shown[index - 1].end
               ? 0
               : wordingOf(text_.substr(shown[index - 1].end, shown[index].begin - shown[index - 1].end));
  }

  /// After words of its own, with other items or with a leap back to the start or to one move after it.
  [[nodiscard]] bool beginsAnew(const Positions::Shown& first, std::size_t index) const {
    const std::span shown = positions_.all();
    if (first.damaged) return true;
    if (shown[index].damaged || shown[index - 1].damaged || wordsBefore(index) == wordsBefore(index + 1)) return false;
    const Position position = positions_[shown[index]];
    const Position before = positions_[shown[index - 1]];
    if (wordsBefore(index) == 0 || (index > 1 && wordsBefore(index) == wordsBefore(index - 1))) return false;
    return itemsIn(position) != itemsIn(before) ||
           (changeBetween(before, position).second > 1 && changeBetween(positions_[first], position).second <= 1);
  }

  void addMoves(std::span<const Positions::Shown> run, List& list) {
    // Discs are known by their rank, and positions begin at the puzzle's start whether or not the text shows it.
    const bool ranked = hasDiscs(replayer_.puzzle());
    Stack items;
    for (const Stack& stack : positions_[run.front()]) items.insert(items.end(), stack.begin(), stack.end());
    std::ranges::sort(items);
    Position before = numberedStart(replayer_.puzzle());
    Stack given;
    for (Stack& stack : before) {
      std::ranges::sort(stack);
      given.insert(given.end(), stack.begin(), stack.end());
    }
    std::ranges::sort(given);
    if (ranked && items != given) {
      before.assign(before.size(), {});
      before[towerPegs(replayer_.puzzle()).value_or(std::pair(0, 0)).first] = items;
    }
    if (ranked) list.heading.sizes = {static_cast<int>(items.size())};
    Match last{.line = 1};
    for (const Positions::Shown& shown : run) {
      const Position after = shown.damaged ? before : positions_[shown];
      const auto [move, changes] = changeBetween(before, after);
      const bool leaps =
          shown.damaged || changes > 1 || itemsIn(after) != itemsIn(before) || (changes == 1 && move.to == kUnstated);
      before = after;
      if (changes == 0 && !leaps) continue;
      const auto rank = std::ranges::lower_bound(items, move.item) - items.begin() + 1;
      last = {.begin = shown.begin,
              .end = shown.end,
              .line = last.line +
                      static_cast<int>(std::count(text_.begin() + last.begin, text_.begin() + shown.begin, '\n')),
              .from = matches_.labels.intern(concat(std::max(move.from, 0))),
              .to = matches_.labels.intern(concat(std::max(move.to, 0))),
              .item = matches_.labels.intern(concat(ranked && items != given ? rank : std::max(move.item, 0))),
              .leaps = leaps};
      matches_.all.push_back(last);
    }
    list.end = matches_.all.size();
  }

  std::string_view text_;
  Matches& matches_;
  std::size_t moves_;
  const Positions& positions_;
  const Replayer& replayer_;
};

}  // namespace

void addPositionLists(std::string_view text, Matches& matches, const Positions& positions, const Replayer& replayer,
                      std::vector<List>& lists) {
  PositionLister(text, matches, positions, replayer).addTo(lists);
}

}  // namespace stackyard::transcript
