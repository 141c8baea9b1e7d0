#include <algorithm>
#include <memory>
#include <optional>

#include "puzzles/hanoi/search/four_peg_sets.hpp"
#include "puzzles/hanoi/search/searches.hpp"

namespace stackyard::hanoi {
namespace {

using namespace four;
using PageNumber = std::uint32_t;

constexpr int kMostDiscsOnFourPegs = 18;
constexpr unsigned kPageShift = 2 * kDiscsInAPage;

PageNumber pageOf(Code code) { return static_cast<PageNumber>(code >> kPageShift); }
unsigned wordOf(Code code) { return static_cast<unsigned>(code / kWords % kWords); }

/// Two bits for each position: 0 if it is unseen, or else 1 + its depth modulo 3. Neighbours differ in depth by at most
/// 1, so that is enough to trace a path back.
struct Page {
  Bitmap low{};
  Bitmap high{};
  /// The gates that moves of larger discs lead to, for even and odd depths.
  std::array<Gates, 2> arriving{};
  /// The last depth for which the page was put on the list.
  int listedFor = 0;

  [[nodiscard]] Bits seen(unsigned word) const { return low[word] | high[word]; }

  /// The positions at this depth, and those at depths 3, 6, … less, whose neighbours have all been seen.
  [[nodiscard]] Bits at(int depth, unsigned word) const {
    return ~(low[word] ^ lowFor(depth)) & ~(high[word] ^ highFor(depth));
  }

  /// Marks those of the positions that are new, and drops the others. False if none is left.
  bool add(Bitmap& positions, int depth) {
    Bits any = 0;
    for (unsigned word = 0; word < kWords; ++word) {
      const Bits fresh = positions[word] & ~seen(word);
      low[word] |= fresh & lowFor(depth);
      high[word] |= fresh & highFor(depth);
      positions[word] = fresh;
      any |= fresh;
    }
    return any != 0;
  }

 private:
  static Bits lowFor(int depth) { return depth % 3 == 1 ? 0 : ~Bits{0}; }
  static Bits highFor(int depth) { return depth % 3 == 0 ? 0 : ~Bits{0}; }
};

/// The positions within some distance of one end, found by breadth-first search a page at a time.
class SearchSide {
 public:
  SearchSide(int discs, Code root) : discs_(discs), slots_(std::size_t{1} << (2 * (discs - kDiscsInAPage))) {
    const auto number = pageOf(root);
    Bitmap positions{};
    positions[wordOf(root)] = Bits{1} << (root % kWords);
    pageFor(number).add(positions, 0);
    passOn(number, positions, {});
  }

  [[nodiscard]] int depth() const { return depth_; }
  [[nodiscard]] std::size_t pagesToVisit() const { return next_.size(); }
  [[nodiscard]] std::size_t bytes() const {
    return (slots_.size() + visiting_.capacity() + next_.capacity()) * sizeof(PageNumber) +
           chunks_.size() * sizeof(Chunk);
  }

  /// Adds a layer, up to a position that `other` holds too, or until `mayGoOn` says no after some page.
  template <class MayGoOn>
  std::optional<Code> grow(const SearchSide& other, const MayGoOn& mayGoOn) {
    visiting_.swap(next_);
    next_.clear();
    ++depth_;
    for (std::size_t i = 0; i < visiting_.size() && mayGoOn(); ++i) {
      if (i + 2 < visiting_.size()) prefetch(*find(visiting_[i + 2]));
      const PageNumber number = visiting_[i];
      Page& page = *find(number);
      Bitmap outermost;
      for (unsigned word = 0; word < kWords; ++word) outermost[word] = page.at(depth_ - 1, word);
      Bitmap fresh = afterSmallMoves(outermost);
      const Gates arrived = std::exchange(page.arriving[depth_ % 2], {});
      addGates(fresh, arrived);
      if (!page.add(fresh, depth_)) continue;
      if (const auto meeting = other.anyOf(number, fresh)) return meeting;
      passOn(number, fresh, arrived);
    }
    return std::nullopt;
  }

  /// From a position of the outermost layer to the root.
  [[nodiscard]] std::vector<Code> pathToRoot(Code code) const {
    std::vector<Code> way{code};
    for (int depth = depth_ - 1; depth >= 0; --depth) {
      for (const PegPair& pair : kPairs) {
        code = pair.move(way.back(), lowBitsOf(discs_));
        const Page* page = find(pageOf(code));
        if (page != nullptr && ((page->at(depth, wordOf(code)) >> (code % kWords)) & 1U) != 0) break;
      }
      way.push_back(code);
    }
    return way;
  }

 private:
  static constexpr std::uint32_t kPagesInAChunk = 64;
  using Chunk = std::array<Page, kPagesInAChunk>;

  static void prefetch(const Page& page) {
    constexpr unsigned kWordsInALine = 8;
    for (unsigned word = 0; word < kWords; word += kWordsInALine) {
      __builtin_prefetch(&page.low[word]);
      __builtin_prefetch(&page.high[word]);
    }
    __builtin_prefetch(&page.arriving);
    __builtin_prefetch(&page.listedFor);
  }

  [[nodiscard]] Page* find(PageNumber number) const {
    const std::uint32_t slot = slots_[number];
    return slot == 0 ? nullptr : &(*chunks_[(slot - 1) / kPagesInAChunk])[(slot - 1) % kPagesInAChunk];
  }

  Page& pageFor(PageNumber number) {
    if (slots_[number] == 0) {
      if (pages_ % kPagesInAChunk == 0) chunks_.push_back(std::make_unique<Chunk>());
      slots_[number] = ++pages_;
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
  void passOn(PageNumber number, const Bitmap& fresh, const Gates& arrived) {
    listForNextLayer(number);
    const Gates gates = gatesIn(fresh);
    for (std::size_t pair = 0; pair < gates.size(); ++pair) {
      const Bits leaving = gates[pair] & ~arrived[pair];
      if (leaving == 0) continue;
      const auto target = static_cast<PageNumber>(kPairs[pair].move(number, lowBitsOf(discs_ - kDiscsInAPage)));
      listForNextLayer(target).arriving[(depth_ + 1) % 2][pair] = leaving;
    }
  }

  [[nodiscard]] std::optional<Code> anyOf(PageNumber number, const Bitmap& positions) const {
    const Page* page = find(number);
    for (unsigned word = 0; page != nullptr && word < kWords; ++word) {
      const Bits common = positions[word] & page->seen(word);
      if (common != 0) return (Code{number} << kPageShift) + word * kWords + std::countr_zero(common);
    }
    return std::nullopt;
  }

  int discs_;
  int depth_ = 0;
  /// For each page number, 1 + the page's place in the chunks, or 0.
  std::vector<std::uint32_t> slots_;
  std::vector<std::unique_ptr<Chunk>> chunks_;
  std::uint32_t pages_ = 0;
  std::vector<PageNumber> visiting_;
  std::vector<PageNumber> next_;
};

Code encode(const Position& position) {
  Code code = 0;
  for (std::size_t peg = 0; peg < position.size(); ++peg) {
    for (const Item disc : position[peg]) code |= Code{peg} << (2 * (disc - 1));
  }
  return code;
}

std::vector<Step> stepsAlong(const std::vector<Code>& way) {
  std::vector<Step> steps;
  for (std::size_t i = 1; i < way.size(); ++i) {
    const int shift = std::countr_zero(way[i - 1] ^ way[i]) / 2 * 2;
    steps.push_back(
        {{.from = static_cast<int>((way[i - 1] >> shift) % 4), .to = static_cast<int>((way[i] >> shift) % 4)}});
  }
  return steps;
}

}  // namespace

bool suitsFourPegSearch(const Task& task) {
  const Rules& rules = task.rules;
  return rules.pegs == 4 && rules.isOrdered() && rules.isComplete() && rules.parallel == Parallel::none &&
         task.discs >= kDiscsInAPage && task.discs <= kMostDiscsOnFourPegs && task.start != task.goal;
}

Outcome searchFourPegs(const Task& task, Job& job, std::size_t memory) {
  SearchSide forwards(task.discs, encode(task.start));
  SearchSide backwards(task.discs, encode(task.goal));
  const auto mayGoOn = [&] { return job.spend() && forwards.bytes() + backwards.bytes() < memory; };
  std::optional<Code> meeting;
  while (!meeting) {
    // A layer that was cut short proves nothing.
    if (!mayGoOn()) return {.ending = job.stopped() ? Ending::stopped : Ending::outOfMemory};
    job.raiseBound(forwards.depth() + backwards.depth() + 1);
    if (job.stopped()) return {.ending = Ending::stopped};
    const bool ahead = forwards.pagesToVisit() <= backwards.pagesToVisit();
    meeting = ahead ? forwards.grow(backwards, mayGoOn) : backwards.grow(forwards, mayGoOn);
  }

  std::vector<Code> way = forwards.pathToRoot(*meeting);
  std::ranges::reverse(way);
  const std::vector<Code> rest = backwards.pathToRoot(*meeting);
  way.insert(way.end(), rest.begin() + 1, rest.end());
  return {.ending = Ending::found, .steps = stepsAlong(way)};
}

}  // namespace stackyard::hanoi
