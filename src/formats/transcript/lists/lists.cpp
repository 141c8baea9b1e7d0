// A list ends only where the text is interrupted, and even there it goes on unless what follows is headed as an answer,
// is written in another style, or begins again from the start.
#include "formats/transcript/lists/lists.hpp"

#include <algorithm>
#include <bit>

#include "core/ranges.hpp"
#include "formats/lines.hpp"
#include "formats/transcript/text/tokens.hpp"

namespace stackyard::transcript {
namespace {

/// A tall tower on the peg that its first move leaves, with pegs known only by their labels.
class Tower {
 public:
  Tower(const Matches& matches, std::size_t first) : labels_(&matches.labels), start_(matches.all[first].from) {
    const int item = matches.all[first].item;
    smallest_ = item != kUnstated && matches.labels[item] == "0" ? 0 : 1;
    pegs_.fill(start_);
  }

  /// Makes the move if its disc can be lifted, and says whether it was legal.
  bool make(const Match& match) {
    const bool numbered = match.item != kUnstated && isDigit((*labels_)[match.item].front());
    const int disc = numbered ? valueOf((*labels_)[match.item]) - smallest_ : topOf(match.from);
    const bool liftable = disc >= 0 && disc < kTall && disc == topOf(match.from < 0 ? pegs_[disc] : match.from);
    const bool legal = liftable && disc < topOf(match.to);
    if (liftable) pegs_[disc] = match.to;
    faulty_ = faulty_ || !legal;
    return legal;
  }

  /// How many of the moves are legal, one after another.
  [[nodiscard]] std::size_t opening(std::span<const Match> moves) const {
    Tower trial = *this;
    return std::ranges::find_if_not(moves, [&trial](const Match& match) { return trial.make(match); }) - moves.begin();
  }

  /// Makes the moves. Gives the number of discs that have left the start, if they are the smallest, are all on one peg
  /// and have come there without a fault; otherwise 0.
  int carry(std::span<const Match> moves) {
    for (const Match& match : moves) make(match);
    const int discs = topOf(start_);
    const bool gathered = !faulty_ && std::ranges::count(pegs_, pegs_[0]) == discs;
    return gathered && std::ranges::count(pegs_, start_) == kTall - discs ? discs : 0;
  }
  [[nodiscard]] bool faulty() const { return faulty_; }

 private:
  static constexpr int kTall = 64;

  [[nodiscard]] int topOf(int peg) const { return static_cast<int>(std::ranges::find(pegs_, peg) - pegs_.begin()); }

  const NameTable* labels_;
  int start_;
  int smallest_;
  bool faulty_ = false;
  /// By disc, from the smallest.
  std::array<int, kTall> pegs_{};
};

/// Whether the text before each match has a line that the gaps near it don't, as dumps of the pegs and prompts do.
std::vector<bool> findInterruptions(std::string_view text, std::span<const Match> all) {
  // A bit for each line's words, and the lowest for a blank line.
  std::vector<std::uint64_t> looks(all.size() + 4);
  for (std::size_t index = 1; index < all.size(); ++index) {
    const std::string_view gap = gapBefore(text, all, index);
    // Neighbouring lines may be worded differently, but only a prompt, a heading or a sentence comes between them.
    const bool next = all[index].line == all[index - 1].line + 1;
    if (next && !all[index].wordy && gap.find_first_of(":=?<", gap.find('\n')) == kNotFound) continue;
    for (Lines lines(gap); gap.size() > 1 && lines.next();) {
      const std::uint64_t words = hashOfWords(lines.text());
      const bool wholeLine = lines.number() > 1 && lines.text().end() != gap.end();
      looks[index + 2] |= words != 0 ? std::uint64_t{2} << (words >> 8U) % 63 : wholeLine ? 1U : 0U;
    }
    // So many lines would pass for any, and count as one.
    if (std::popcount(looks[index + 2]) > 12) looks[index + 2] = std::uint64_t{2} << looks[index + 2] % 61;
  }
  std::vector<bool> interrupted(all.size());
  for (std::size_t at = 1; at < all.size(); ++at)
    interrupted[at] = (looks[at + 2] & ~(looks[at] | looks[at + 1] | looks[at + 3] | looks[at + 4])) != 0;
  return interrupted;
}

class Divider {
 public:
  Divider(std::string_view text, const Matches& matches, const GivenPuzzle& given)
      : text_(text), matches_(matches), given_(given) {}

  std::vector<List> divide() {
    for (std::size_t first = 0, end = 0; first < all_.size(); first = end) {
      for (end = first + 1; end < all_.size() && !interrupted_[end] && all_[end].style == all_[first].style;) ++end;
      const List piece{.first = first, .end = end, .heading = headingIn(gapBefore(text_, all_, first))};
      if (lists_.empty() || beginsAnew(piece)) {
        lists_.push_back(piece);
        tower_ = Tower(matches_, first);
      }
      lists_.back().end = end;
      if (isTower_ && piece.size() < all_.size()) lists_.back().tower = tower_.carry(piece.in(matches_));
    }
    for (List& list : lists_) list.aside = isAside(list);
    return std::move(lists_);
  }

 private:
  static constexpr std::size_t kFewest = 3;

  [[nodiscard]] bool isListed(const List& list) const {
    const std::span opening = all_.subspan(list.first, std::min<std::size_t>(list.size(), 64));
    return 2 * std::ranges::count_if(opening, [](const Match& match) { return match.listed; }) >= std::ssize(opening);
  }

  [[nodiscard]] bool isAside(const List& list) const {
    if (list.heading.answers || (list.heading.corrects && !all_[list.first].wordy)) return false;
    return !isListed(list) ||
           (list.size() < kFewest && isTower_ && !Tower(matches_, list.first).make(all_[list.first]));
  }

  [[nodiscard]] bool beginsAnew(const List& piece) const {
    constexpr std::size_t kLookahead = 8;
    const List& list = lists_.back();
    const std::string_view gap = gapBefore(text_, all_, piece.first);
    if (piece.heading.answers || gap.contains("<think") || gap.contains("</think")) return true;
    const bool paragraph = std::ranges::count(gap, '\n') > 1 || all_[piece.first].wordy;
    // A line or two in another style amid a list belong to it.
    if (all_[piece.first].style != all_[list.first].style)
      return (interrupted_[piece.first] && paragraph) || std::min(list.size(), piece.size()) >= kFewest;
    if (!interrupted_[piece.first]) return false;
    const std::span ahead = all_.subspan(piece.first, std::min(kLookahead, all_.size() - piece.first));
    const bool cued = piece.heading.corrects || !piece.heading.sizes.empty();
    if (isTower_ && all_[piece.first].style != 0) return leavesTower(piece, ahead, paragraph, cued);
    // Other lists begin again by repeating their first moves.
    const std::size_t opening = std::min(kFewest, list.size());
    return (cued || opening == kFewest) && ahead.size() >= opening &&
           std::ranges::equal(all_.subspan(list.first, opening), ahead.first(opening), saySame);
  }

  /// The moves only look back on a tower that has been carried, or get further from the start than from where the list
  /// has come to.
  [[nodiscard]] bool leavesTower(const List& piece, std::span<const Match> ahead, bool paragraph, bool cued) const {
    const List& list = lists_.back();
    const bool complete = list.tower > 0 && (given_.discs() == 0 || list.tower == given_.discs());
    const std::size_t onward = tower_.opening(ahead);
    const std::size_t afresh = Tower(matches_, piece.first).opening(ahead);
    const bool goesOn = onward >= std::min(ahead.size(), kFewest) && (given_.discs() == 0 || !all_[piece.first].wordy);
    const bool outlines = piece.heading.outlines && piece.size() < kFewest;
    if (paragraph && complete && (!isListed(piece) || outlines) && !goesOn) return true;
    const bool mentions = list.size() < kFewest && (!isListed(list) || tower_.faulty());
    if (mentions && paragraph && piece.size() >= kFewest && afresh >= onward) return true;
    if (all_[piece.first].from != all_[list.first].from || afresh <= onward || afresh < (cued ? 1U : 2U)) return false;
    // Amid remarks on every move, or near the end of a long list, it is more likely a fault.
    const bool early = (piece.size() > 1 || piece.end == all_.size()) && 2 * (all_.size() - piece.first) >= list.size();
    const bool nextSize = piece.size() == 2 * list.size() + 1 && all_[piece.end - 1].to == all_[list.end - 1].to;
    return cued || nextSize || (list.size() > 1 && (complete || early));
  }

  std::string_view text_;
  const Matches& matches_;
  const GivenPuzzle& given_;
  std::span<const Match> all_ = matches_.all;
  std::vector<bool> interrupted_ = findInterruptions(text_, all_);
  bool isTower_ = towerPegs(given_.puzzle()) && !given_.puzzle().isParallel();
  std::vector<List> lists_;
  /// With the last list's moves made.
  Tower tower_{matches_, 0};
};

/// The items that have left their stacks.
Placing without(const Placing& before, const Placing& after) {
  Placing left;
  std::ranges::set_difference(before, after, std::back_inserter(left));
  return left;
}

/// With other items, or after words of its own with a leap back to the run's start or to one move after it.
bool beginsRun(std::string_view text, std::span<const Shown> shown, std::size_t first, std::size_t index) {
  const auto wordsBefore = [&](std::size_t which) -> std::uint64_t {
    if (which == 0 || which == shown.size() || shown[which].begin < shown[which - 1].end) return 0;
    return hashOfWords(text.substr(shown[which - 1].end, shown[which].begin - shown[which - 1].end));
  };
  const Placing& before = shown[index - 1].items;
  const Placing& items = shown[index].items;
  const std::uint64_t words = wordsBefore(index);
  const bool usual = words == 0 || words == wordsBefore(index + 1) || words == wordsBefore(index - 1);
  if (items.empty() || before.empty()) return shown[first].items.empty();
  const bool lasts = index + 1 < shown.size() && haveSameItems(items, shown[index + 1].items);
  if (items.size() != before.size()) return lasts || !usual;
  return !usual && without(before, items).size() > 1 && without(shown[first].items, items).size() <= 1;
}

/// Positions begin at the puzzle's start, whether or not the text shows it. Discs of other sizes are known by their
/// rank.
void addMoves(std::span<const Shown> run, const GivenPuzzle& given, Matches& matches) {
  const Placing& items = run.front().items;
  Placing start = placingOf(given.start());
  const bool ranked = given.hasDiscs() && !haveSameItems(items, start);
  if (ranked) {
    start = items;
    for (Placed& disc : start) disc.stack = towerPegs(given.puzzle()).value_or(std::pair(0, 0)).first;
  }
  const auto labelOf = [&matches](auto number) { return matches.labels.intern(concat(number)); };
  const Placing* before = &start;
  for (const Shown& shown : run) {
    if (shown.items == *before) continue;
    const Placing left = without(*before, shown.items);
    const Placed from = left.empty() ? Placed() : left.front();
    const auto rank = std::ranges::lower_bound(items, from.item, {}, &Placed::item) - items.begin() + 1;
    Match& move = matches.all.emplace_back(shown);
    move.leaps = left.size() != 1 || !haveSameItems(*before, shown.items);
    move.from = labelOf(from.stack);
    move.to = labelOf(move.leaps ? 0 : without(shown.items, *before).front().stack);
    move.item = labelOf(ranked ? rank : from.item);
    if (!shown.items.empty()) before = &shown.items;
  }
}

/// Adds a list for each run of positions that stands apart from all moves, and its moves to the matches.
void addPositionLists(std::string_view text, Matches& matches, std::span<const Shown> shown, const GivenPuzzle& given,
                      std::vector<List>& lists) {
  const std::size_t moves = matches.all.size();
  for (std::size_t first = 0, end = 0, next = 0; first < shown.size(); first = end) {
    while (next < moves && matches.all[next].begin < shown[first].begin) ++next;
    const std::size_t limit = next == moves ? text.size() : matches.all[next].begin;
    const std::size_t previous =
        std::max(next == 0 ? 0 : matches.all[next - 1].end, first == 0 ? 0 : shown[first - 1].end);
    for (end = first + 1; end < shown.size() && shown[end].begin < limit && !beginsRun(text, shown, first, end);) ++end;
    if (shown[first].items.empty() || end - first < (moves == 0 ? 2U : 4U) || previous > shown[first].begin) continue;
    List list{matches.all.size(), 0, headingIn(text.substr(previous, shown[first].begin - previous)), true};
    if (given.hasDiscs()) list.heading.sizes = {static_cast<int>(shown[first].items.size())};
    addMoves(shown.subspan(first, end - first), given, matches);
    list.end = matches.all.size();
    if (list.size() > 0 && given.hasDiscs()) list.tower = Tower(matches, list.first).carry(list.in(matches));
    if (list.size() > 0) lists.push_back(std::move(list));
  }
}

}  // namespace

std::vector<List> findLists(std::string_view text, Matches& matches, std::span<const Shown> shown,
                            const GivenPuzzle& given) {
  std::vector<List> lists = matches.all.empty() ? std::vector<List>() : Divider(text, matches, given).divide();
  addPositionLists(text, matches, shown, given, lists);
  const auto beginOf = [&matches](const List& list) { return list.in(matches).front().begin; };
  std::ranges::sort(lists, {}, beginOf);
  const std::size_t closed = text.contains("</think") ? text.rfind("</think") : 0;
  const std::size_t reopened = text.find("<think", closed);
  for (List& list : lists) list.working = beginOf(list) < closed || beginOf(list) > reopened;
  // However short, what follows the working is the answer.
  const auto answer = std::ranges::max_element(
      lists, {}, [](const List& list) { return std::tuple(!list.working, !list.aside, list.size()); });
  const std::size_t kept = answer == lists.end() ? 0 : answer->first;
  std::erase_if(lists, [kept](const List& list) { return list.aside && list.first != kept; });
  return lists;
}

std::size_t chooseList(std::span<const List> lists, const Matches& matches, int discs) {
  const auto isOtherRun = [&](const List& list, const List& chosen) {
    if (discs == 0 || list.tower == discs) return false;
    const std::vector<int>& sizes = list.heading.sizes;
    const bool headedOtherwise = !sizes.empty() && !contains(sizes, discs);
    if (headedOtherwise && (contains(chosen.heading.sizes, discs) || contains(sizes, list.tower))) return true;
    // The beginning of a solution also carries a tower, but to the wrong peg or in the same way.
    const auto sameEnds = matches.all[list.end - 1].to == matches.all[chosen.end - 1].to &&
                          (list.tower > discs || (discs - list.tower) % 2 == 1);
    return list.tower > 0 && chosen.tower == discs && sameEnds && !list.heading.answers && !list.heading.corrects;
  };
  const auto goesOver = [&](const List& list, const List& chosen) {
    if (list.heading.answers || list.heading.corrects) return false;
    const bool bare = matches.all[chosen.first].bare;
    return chosen.heading.answers && (list.heading.explains || (bare && !matches.all[list.first].bare));
  };
  std::size_t chosen = 0;
  for (std::size_t index = 1; index < lists.size(); ++index) {
    const List& list = lists[index];
    if (lists[chosen].working || !(list.working || isOtherRun(list, lists[chosen]) || goesOver(list, lists[chosen])))
      chosen = index;
  }
  return chosen;
}

std::size_t findFaultyList(std::span<const List> lists, const List& right, const Matches& matches) {
  const std::span model = right.in(matches);
  const auto isFaulty = [&](const List& list) {
    const std::span moves = list.in(matches);
    if (right.tower == 0 || list.working || (moves[0].from == kUnstated) != (model[0].from == kUnstated)) return false;
    const bool unlikeHeading = !list.heading.sizes.empty() && !contains(list.heading.sizes, list.tower);
    const bool astray = moves[0].from == model[0].from && moves.back().to != model.back().to;
    return &list != &right && (list.tower == 0 || unlikeHeading || astray);
  };
  return std::ranges::find_if(lists, isFaulty) - lists.begin();
}

}  // namespace stackyard::transcript
