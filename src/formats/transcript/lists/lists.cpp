// A list ends only where the text is interrupted, and even there it goes on unless what follows is headed as an answer,
// is written in another style, or begins again from the start.
#include "formats/transcript/lists/lists.hpp"

#include <algorithm>
#include <bit>
#include <optional>

#include "core/ranges.hpp"
#include "core/strings.hpp"
#include "formats/lines.hpp"
#include "formats/transcript/text/tokens.hpp"

namespace stackyard::transcript {
namespace {

/// A tower on the peg that its first move leaves, with pegs known only by their labels.
class Tower {
 public:
  /// It is as tall as any list needs unless `discs` is more than 0.
  Tower(const Matches& matches, std::size_t first, int discs)
      : matches_(&matches), discs_(discs > 0 ? discs : kTall), exact_(discs > 0) {
    const Match& opening = matches.all[first];
    shift_ = opening.item != kUnstated && matches.labels[opening.item] == "0" ? 1 : 0;
    Stack& start = pegOf(opening.from);
    for (int disc = discs_; disc > 0; --disc) start.push_back(disc);
  }

  /// Makes the move if its disc can be lifted, and says whether it was legal.
  bool make(const Match& match) {
    pegOf(match.to);
    const int named = match.item != kUnstated && isDigit(matches_->labels[match.item].front())
                          ? valueOf(matches_->labels[match.item]) + shift_
                          : 0;
    const auto holder = std::ranges::find_if(
        pegs_, [named](const auto& peg) { return !peg.second.empty() && peg.second.back() == named; });
    Stack& from = match.from == kUnstated && holder != pegs_.end() ? holder->second : pegOf(match.from);
    Stack& to = pegOf(match.to);
    const bool liftable = !from.empty() && &from != &to && (named == 0 || named == from.back());
    const bool legal = liftable && (to.empty() || to.back() > from.back());
    faulty_ = faulty_ || !legal;
    if (!liftable) return false;
    to.push_back(from.back());
    from.pop_back();
    return legal;
  }

  /// How many of the moves are legal, one after another.
  [[nodiscard]] std::size_t opening(std::span<const Match> moves) const {
    Tower trial = *this;
    return std::ranges::find_if_not(moves, [&trial](const Match& match) { return trial.make(match); }) - moves.begin();
  }

  /// The discs that have left the start, if they are all on one peg.
  [[nodiscard]] int carried() const {
    const int drawn = discs_ - static_cast<int>(pegs_.front().second.size());
    return std::ranges::any_of(std::span(pegs_).subspan(1),
                               [drawn](const auto& peg) {
                                 return drawn > 0 && std::ssize(peg.second) == drawn && peg.second.back() == 1 &&
                                        peg.second.front() == drawn;
                               })
               ? drawn
               : 0;
  }
  [[nodiscard]] bool complete() const { return carried() > 0 && (!exact_ || carried() == discs_); }
  [[nodiscard]] bool faulty() const { return faulty_; }

 private:
  static constexpr int kTall = 32;
  static constexpr std::size_t kMostLabels = 16;

  Stack& pegOf(int label) {
    const auto peg = std::ranges::find(pegs_, label, &std::pair<int, Stack>::first);
    if (peg != pegs_.end()) return peg->second;
    pegs_.reserve(kMostLabels);
    return pegs_.size() == kMostLabels ? pegs_.back().second : pegs_.emplace_back(label, Stack()).second;
  }

  const Matches* matches_;
  int discs_;
  bool exact_;
  int shift_ = 0;
  bool faulty_ = false;
  std::vector<std::pair<int, Stack>> pegs_;
};

std::string_view gapBefore(std::string_view text, std::span<const Match> all, std::size_t index) {
  const std::size_t begin = index == 0 ? 0 : all[index - 1].end;
  return text.substr(begin, all[index].begin - begin);
}

/// Whether the text before each match has a line that the gaps near it don't, as dumps of the pegs and prompts do.
std::vector<bool> findInterruptions(std::string_view text, std::span<const Match> all,
                                    std::span<const Manner> manners) {
  constexpr int kMostLines = 12;
  // A bit for each line's words, and the lowest for a blank line.
  std::vector<std::uint64_t> looks(all.size() + 4);
  for (std::size_t index = 1; index < all.size(); ++index) {
    const std::string_view gap = gapBefore(text, all, index);
    // Neighbouring lines may be worded differently, but only a prompt, a heading or a sentence comes between them.
    if (all[index].line == all[index - 1].line + 1 && !manners[index].wordy &&
        gap.find_first_of(":=?<", gap.find('\n')) == kNotFound)
      continue;
    for (Lines lines(gap); gap.size() > 1 && lines.next();) {
      const std::uint64_t words = wordingOf(lines.text());
      const bool wholeLine = lines.number() > 1 && lines.text().end() != gap.end();
      looks[index + 2] |= words != 0 ? std::uint64_t{2} << (words >> 8U) % 63 : wholeLine ? 1U : 0U;
    }
  }
  std::vector<bool> interrupted(all.size());
  for (std::size_t index = 1; index < all.size(); ++index) {
    std::uint64_t usual = 0;
    for (const std::size_t other : {index, index + 1, index + 3, index + 4}) {
      usual |= std::popcount(looks[other]) <= kMostLines || looks[other] == looks[index + 2] ? looks[other] : 0;
    }
    interrupted[index] = (looks[index + 2] & ~usual) != 0;
  }
  return interrupted;
}

class Divider {
 public:
  Divider(std::string_view text, const Matches& matches, std::span<const Manner> manners, const Replayer& replayer)
      : text_(text),
        matches_(matches),
        all_(matches.all),
        manners_(manners),
        interrupted_(findInterruptions(text, all_, manners)),
        isTower_(towerPegs(replayer.puzzle()) && !replayer.puzzle().isParallel()),
        discs_(replayer.givenDiscs()) {}

  std::vector<List> divide() {
    for (std::size_t first = 0, end = 0; first < all_.size(); first = end) {
      for (end = first + 1; end < all_.size() && !mayBeginList(end);) ++end;
      const List piece{
          .first = first, .end = end, .heading = Heading(gapBefore(text_, all_, first)), .bare = manners_[first].bare};
      if (lists_.empty() || beginsAnew(piece)) {
        lists_.push_back(piece);
        tower_.reset();
      }
      lists_.back().end = end;
    }
    for (List& list : lists_) {
      list.aside = isAside(list);
      if (lists_.size() == 1 || !isTower_) continue;
      Tower tower(matches_, list.first, 0);
      for (const Match& match : all_.subspan(list.first, list.size())) tower.make(match);
      list.tower = tower.faulty() ? 0 : tower.carried();
    }
    return std::move(lists_);
  }

 private:
  static constexpr std::size_t kFewest = 3;

  [[nodiscard]] bool mayBeginList(std::size_t index) const {
    return interrupted_[index] || manners_[index].style != manners_[index - 1].style;
  }

  [[nodiscard]] bool isListed(const List& list) const {
    return std::cmp_greater_equal(
        2 * std::ranges::count(manners_.subspan(list.first, std::min<std::size_t>(list.size(), 64)), true,
                               &Manner::listed),
        std::min<std::size_t>(list.size(), 64));
  }

  [[nodiscard]] bool isAside(const List& list) const {
    if (list.heading.answers || (list.heading.corrects && !manners_[list.first].wordy)) return false;
    if (list.size() >= kFewest)
      return !isListed(list) &&
             std::ranges::any_of(lists_, [&](const List& other) { return other.size() > list.size(); });
    return !isListed(list) || (isTower_ && Tower(matches_, list.first, 0).opening(all_.subspan(list.first, 1)) == 0) ||
           (list.heading.outlines && list.size() == 1);
  }

  /// The last list's tower, with its moves made.
  const Tower& tower() {
    const List& list = lists_.back();
    if (!tower_) {
      tower_.emplace(matches_, list.first, discs_);
      made_ = list.first;
    }
    while (made_ < list.end) tower_->make(all_[made_++]);
    return *tower_;
  }

  bool beginsAnew(const List& piece) {
    constexpr std::size_t kLookahead = 8;
    const std::string_view gap = gapBefore(text_, all_, piece.first);
    if (piece.heading.answers || gap.contains("<think") || gap.contains("</think")) return true;
    const bool paragraph = std::ranges::count(gap, '\n') > 1 || manners_[piece.first].wordy;
    if (manners_[piece.first].style != manners_[lists_.back().first].style) return changesStyle(piece, paragraph);
    if (!interrupted_[piece.first]) return false;
    const std::span ahead = all_.subspan(piece.first, std::min(kLookahead, all_.size() - piece.first));
    const bool cued = piece.heading.corrects || !piece.heading.sizes.empty();
    if (!isTower_ || manners_[piece.first].style == 0)
      return repeatsOpening(ahead) && (cued || lists_.back().size() >= kFewest);
    return (paragraph && looksBack(piece, ahead)) || restarts(piece, ahead, paragraph, cued);
  }

  /// A line or two in another style amid a list belong to it.
  [[nodiscard]] bool changesStyle(const List& piece, bool paragraph) const {
    const List& list = lists_.back();
    const bool interrupted = interrupted_[piece.first];
    const bool resumes =
        piece.end < all_.size() && manners_[piece.end].style == manners_[list.first].style && !interrupted_[piece.end];
    return (interrupted && paragraph && !resumes) || (std::min(list.size(), piece.size()) >= kFewest) ||
           (piece.size() > list.size() && !isListed(list) && (interrupted || manners_[list.first].wordy));
  }

  /// Sentences or an outline after the tower has been carried.
  bool looksBack(const List& piece, std::span<const Match> ahead) {
    if (!tower().complete()) return false;
    const std::size_t onward = tower().opening(ahead);
    if (onward == 0 && piece.size() < kFewest && (!isListed(piece) || piece.heading.outlines)) return true;
    return !isListed(piece) && !sharesLead(piece) &&
           (onward < std::min(ahead.size(), kFewest) || (discs_ > 0 && manners_[piece.first].wordy));
  }

  /// The moves get further from the start than from where the list has come to.
  bool restarts(const List& piece, std::span<const Match> ahead, bool paragraph, bool cued) {
    const List& list = lists_.back();
    const std::size_t onward = tower().opening(ahead);
    const std::size_t afresh = Tower(matches_, piece.first, piece.heading.sizes.empty() ? discs_ : 0).opening(ahead);
    const bool mentions = list.size() < kFewest && (!isListed(list) || tower().faulty());
    if (mentions && paragraph && piece.size() >= kFewest && afresh >= onward) return true;
    if (all_[piece.first].from != all_[list.first].from || afresh <= onward || afresh < (cued ? 1U : 2U)) return false;
    // Amid remarks on every move, or near the end of a long list, it is more likely a fault.
    const bool chatty = piece.size() == 1 && piece.end < all_.size();
    return cued ||
           (list.size() > 1 && (tower().complete() || (!chatty && 2 * (all_.size() - piece.first) >= list.size())));
  }

  [[nodiscard]] bool sharesLead(const List& piece) const {
    return contains(
        manners_.subspan(piece.first - std::min<std::size_t>(piece.first, 2), std::min<std::size_t>(piece.first, 2)),
        manners_[piece.first].lead, &Manner::lead);
  }

  [[nodiscard]] bool repeatsOpening(std::span<const Match> ahead) const {
    const std::span opening = all_.subspan(lists_.back().first, std::min(lists_.back().size(), ahead.size()));
    const auto same = [](const Match& one, const Match& other) {
      return one.from == other.from && one.to == other.to && one.item == other.item;
    };
    return static_cast<std::size_t>(std::ranges::mismatch(opening, ahead, same).in1 - opening.begin()) >=
           std::min(kFewest, lists_.back().size());
  }

  std::string_view text_;
  const Matches& matches_;
  std::span<const Match> all_;
  std::span<const Manner> manners_;
  std::vector<bool> interrupted_;
  bool isTower_;
  int discs_;
  std::vector<List> lists_;
  std::optional<Tower> tower_;
  std::size_t made_ = 0;
};

}  // namespace

std::vector<List> findLists(std::string_view text, Matches& matches, std::span<const Manner> manners,
                            const Positions& positions, const Replayer& replayer) {
  std::vector<List> lists = Divider(text, matches, manners, replayer).divide();
  addPositionLists(text, matches, positions, replayer, lists);
  std::ranges::stable_sort(lists, {}, [&matches](const List& list) { return matches.all[list.first].begin; });
  const std::size_t opened = text.rfind("<think");
  const std::size_t closed = text.rfind("</think");
  for (List& list : lists) {
    const std::size_t begin = matches.all[list.first].begin;
    list.working = (closed != kNotFound && begin < closed) ||
                   (opened != kNotFound && (closed == kNotFound || opened > closed) && begin > opened);
  }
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
    if (!sizes.empty() && !contains(sizes, discs) &&
        (contains(chosen.heading.sizes, discs) || contains(sizes, list.tower)))
      return true;
    // The beginning of a solution also carries a tower, but to the wrong peg or in the same way.
    const auto sameEnds = matches.all[list.end - 1].to == matches.all[chosen.end - 1].to &&
                          (list.tower > discs || (discs - list.tower) % 2 == 1);
    return list.tower > 0 && chosen.tower == discs && sameEnds && !list.heading.answers && !list.heading.corrects;
  };
  const auto goesOver = [](const List& list, const List& chosen) {
    if (list.heading.answers || list.heading.corrects) return false;
    const bool meant = chosen.heading.answers || (chosen.bare && chosen.heading.fenced);
    return meant && (list.heading.explains || (chosen.bare && !list.bare));
  };
  std::size_t chosen = 0;
  for (std::size_t index = 1; index < lists.size(); ++index) {
    const List& list = lists[index];
    if (lists[chosen].working || !(list.working || isOtherRun(list, lists[chosen]) || goesOver(list, lists[chosen])))
      chosen = index;
  }
  return chosen;
}

}  // namespace stackyard::transcript
