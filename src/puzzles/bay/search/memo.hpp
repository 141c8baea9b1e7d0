#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

#include "puzzles/bay/search/work_slice.hpp"
#include "search/shared_table.hpp"

namespace stackyard::bay {

/// Caches, for each position, the slack known to be enough and the slack known to be needed. Neither depends on the
/// path to the position, so entries stay valid across iterations and slices.
class Memo {
 public:
  static constexpr int kMostSlack = (1 << 13) - 2;

  Memo(const WorkSlice& slice, SharedTable& table) : slice_(slice), table_(table) {}

  static SharedTable::Policy policy() {
    constexpr std::uint64_t kNodesWorthSharing = 8;
    return {.combine = Known::combine, .leastShared = Known{0, Known::kField}.packed(kNodesWorthSharing)};
  }

  /// The cached answer for this position and slack, or else that of `search`. An interrupted search isn't cached.
  template <class Search>
  bool decide(Fingerprint key, int slack, const Search& search) {
    Known known = Known::from(table_.find(key));
    if (slack < known.needed) return false;
    if (slack >= known.enough) return true;
    if (defers_ && table_.isClaimed(key)) {
      hasDeferred_ = true;
      return false;
    }
    const std::uint64_t before = slice_.nodes();
    const bool enough = searchClaimedLast(search);
    if (!enough && slice_.over()) {
      table_.claim(key);
      return false;
    }
    known = enough ? Known{known.needed, slack} : Known{slack + 1, known.enough};
    table_.store(key, known.packed(slice_.nodes() - before));
    return enough;
  }

  void prefetch(Fingerprint key) const { table_.prefetch(key); }

  /// A count that only rises, from 0 to `kMostSlack`, under a key that `decide` doesn't use.
  [[nodiscard]] int count(Fingerprint key) const { return Known::from(table_.find(key)).needed; }
  void raiseCount(Fingerprint key, int count) { table_.store(key, Known{count, Known::kField}.packed(UINT32_MAX)); }

 private:
  /// Packed so that 0 says nothing, and the answers that were cheapest to find are the first to be forgotten:
  ///
  ///     log2 of the nodes that it took: 6 bits | needed: 13 | enough, inverted: 13
  struct Known {
    static constexpr int kField = kMostSlack + 1;

    int needed;
    int enough;

    static Known from(TranspositionTable::Value value) {
      return {.needed = static_cast<int>(value >> 13U & kField), .enough = static_cast<int>(~value & kField)};
    }
    [[nodiscard]] TranspositionTable::Value packed(std::uint64_t nodes) const {
      return static_cast<TranspositionTable::Value>(std::bit_width(nodes)) << 26U | needed << 13 | (kField - enough);
    }
    static TranspositionTable::Value combine(TranspositionTable::Value one, TranspositionTable::Value other) {
      const Known both{std::max(from(one).needed, from(other).needed), std::min(from(one).enough, from(other).enough)};
      return std::max(one, other) >> 26U << 26U | both.packed(0);
    }
  };

  /// Positions that other lanes have claimed first count as failures. If that leaves none that succeeds, the search
  /// runs again and enters them.
  template <class Search>
  bool searchClaimedLast(const Search& search) {
    const bool defers = std::exchange(defers_, true);
    const bool hasDeferred = std::exchange(hasDeferred_, false);
    bool enough = false;
    do {
      enough = search();
      defers_ = false;
    } while (std::exchange(hasDeferred_, false) && !enough && !slice_.over());
    defers_ = defers;
    hasDeferred_ = hasDeferred;
    return enough;
  }

  const WorkSlice& slice_;
  SharedTable& table_;
  /// For the innermost search under way.
  bool defers_ = false;
  bool hasDeferred_ = false;
};

}  // namespace stackyard::bay
