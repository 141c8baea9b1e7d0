#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "puzzles/hanoi/search/four_peg_moves.hpp"

namespace stackyard::hanoi::four {

using PageNumber = std::uint32_t;

inline constexpr unsigned kPageShift = 2 * kDiscsInAPage;

inline PageNumber pageOf(Code code) { return static_cast<PageNumber>(code >> kPageShift); }
inline unsigned wordOf(Code code) { return static_cast<unsigned>(code / kWords % kWords); }

struct Page {
  Bitmap seen{};
  /// The positions that the last visit added.
  Bitmap outermost{};
  /// The gates that moves of larger discs lead to, for even and odd depths.
  std::array<Gates, 2> arriving{};
  /// The last depth for which the page was put on the list.
  int listedFor = 0;
  PageNumber number = 0;

  /// Makes those of the positions that are new the outermost. False if there are none.
  bool add(const Bitmap& positions) {
    Bits any = 0;
    for (unsigned word = 0; word < kWords; ++word) {
      outermost[word] = positions[word] & ~seen[word];
      seen[word] |= positions[word];
      any |= outermost[word];
    }
    return any != 0;
  }
};

/// The positions within some distance of one end, found by breadth-first search a page at a time.
class SearchSide {
 public:
  SearchSide(const Rules& rules, int discs)
      : moves_(rules), discs_(discs), slots_(std::size_t{1} << (2 * (discs - kDiscsInAPage))) {}

  void startAt(Code root) {
    for (; pages_ > 0; --pages_) {
      Page& page = inSlot(pages_);
      slots_[page.number] = 0;
      page = {};
    }
    depth_ = 0;
    next_.clear();
    Bitmap positions{};
    positions[wordOf(root)] = Bits{1} << (root % kWords);
    Page& page = pageFor(pageOf(root));
    page.add(positions);
    passOn(page, {});
  }

  [[nodiscard]] int depth() const { return depth_; }
  [[nodiscard]] std::size_t pagesToVisit() const { return next_.size(); }
  [[nodiscard]] std::size_t bytes() const {
    return (slots_.size() + visiting_.capacity() + next_.capacity()) * sizeof(PageNumber) +
           chunks_.size() * sizeof(Chunk);
  }

  /// The pages in the order in which they were first listed, which is a layer before they get a position.
  [[nodiscard]] std::uint32_t pageCount() const { return pages_; }
  [[nodiscard]] PageNumber numberOfPage(std::uint32_t index) const { return inSlot(index + 1).number; }

  /// Adds a layer, until `meet` gives a position for a page's new ones, or `mayGoOn` says no after some page.
  template <class Meet, class MayGoOn>
  std::optional<Code> grow(const Meet& meet, const MayGoOn& mayGoOn) {
    visiting_.swap(next_);
    next_.clear();
    ++depth_;
    for (std::size_t i = 0; i < visiting_.size() && mayGoOn(); ++i) {
      if (i + 2 < visiting_.size()) prefetch(*find(visiting_[i + 2]));
      Page& page = *find(visiting_[i]);
      Bitmap reached = moves_.after(page.outermost);
      const Gates arrived = std::exchange(page.arriving[depth_ % 2], {});
      addGates(reached, arrived);
      if (!page.add(reached)) continue;
      if (const auto meeting = meet(page.number, page.outermost)) return meeting;
      passOn(page, arrived);
    }
    return std::nullopt;
  }

  /// One of these positions that it holds, or else that it held before its last layer.
  [[nodiscard]] std::optional<Code> anyOf(PageNumber number, const Bitmap& positions, bool inLastLayer = true) const {
    const Page* page = find(number);
    for (unsigned word = 0; page != nullptr && word < kWords; ++word) {
      const Bits common = positions[word] & page->seen[word] & (inLastLayer ? ~Bits{0} : ~page->outermost[word]);
      if (common != 0) return (Code{number} << kPageShift) + word * kWords + std::countr_zero(common);
    }
    return std::nullopt;
  }

 private:
  static constexpr std::uint32_t kPagesInAChunk = 64;
  using Chunk = std::array<Page, kPagesInAChunk>;

  static void prefetch(const Page& page) {
    constexpr unsigned kWordsInALine = 8;
    for (unsigned word = 0; word < kWords; word += kWordsInALine) {
      __builtin_prefetch(&page.seen[word]);
      __builtin_prefetch(&page.outermost[word]);
    }
    __builtin_prefetch(&page.arriving);
    __builtin_prefetch(&page.listedFor);
  }

  [[nodiscard]] Page& inSlot(std::uint32_t slot) const {
    return (*chunks_[(slot - 1) / kPagesInAChunk])[(slot - 1) % kPagesInAChunk];
  }

  [[nodiscard]] Page* find(PageNumber number) const { return slots_[number] == 0 ? nullptr : &inSlot(slots_[number]); }

  Page& pageFor(PageNumber number) {
    if (slots_[number] == 0) {
      if (pages_ == chunks_.size() * kPagesInAChunk) chunks_.push_back(std::make_unique<Chunk>());
      slots_[number] = ++pages_;
      inSlot(pages_).number = number;
    }
    return *find(number);
  }

  Page& listForNextLayer(PageNumber number) {
    Page& page = pageFor(number);
    if (std::exchange(page.listedFor, depth_ + 1) != depth_ + 1) next_.push_back(number);
    return page;
  }

  /// Queues the page for the next layer, with the pages that its new gates lead to, except through the gates in
  /// `arrived`.
  void passOn(const Page& page, const Gates& arrived) {
    listForNextLayer(page.number);
    const Gates gates = gatesIn(page.outermost);
    const Code lowBits = lowBitsOf(discs_ - kDiscsInAPage);
    for (std::size_t pair = 0; pair < gates.size(); ++pair) {
      const Bits leaving = gates[pair] & ~arrived[pair];
      if (leaving == 0 || !moves_.allows(kPairs[pair], page.number, lowBits)) continue;
      const auto target = static_cast<PageNumber>(kPairs[pair].move(page.number, lowBits));
      listForNextLayer(target).arriving[(depth_ + 1) % 2][pair] = leaving;
    }
  }

  PageMoves moves_;
  int discs_;
  int depth_ = 0;
  /// For each page number, 1 + the page's place in the chunks, or 0.
  std::vector<std::uint32_t> slots_;
  std::vector<std::unique_ptr<Chunk>> chunks_;
  std::uint32_t pages_ = 0;
  std::vector<PageNumber> visiting_;
  std::vector<PageNumber> next_;
};

}  // namespace stackyard::hanoi::four
