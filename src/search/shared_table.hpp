#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <tuple>
#include <vector>

#include "search/transposition_table.hpp"

namespace stackyard {

/// A transposition table through which several lanes share one depth-first search, without shared memory.
///
/// Each lane searches from the root until it pauses, seeing the entries of earlier rounds and its own. It claims the
/// states on its path, and in the next round the others try those last, so the lanes spread out over the tree. Claims
/// change only the order of the search. Outside of a lane this is a plain table.
class SharedTable {
 public:
  using Value = TranspositionTable::Value;

  struct Policy {
    /// Makes one of two true values for a state. The first is 0 if there was none.
    Value (*combine)(Value known, Value added) = [](Value known, Value added) { return std::max(known, added); };
    /// Smaller values are cheaper to find again than to send.
    Value leastShared = 0;
  };

  /// A fingerprint's members, since it has padding where the value fits.
  struct Entry {
    std::uint64_t hash;
    std::uint32_t check;
    Value value;

    [[nodiscard]] Fingerprint key() const { return {hash, check}; }
  };

  /// What a lane has to tell after a piece.
  struct News {
    std::vector<Entry> entries;
    std::vector<std::uint64_t> claims;

    static auto fields(auto& self) { return std::tie(self.entries, self.claims); }
  };

  /// `bytes` is for the copies of all the lanes together. If they must stay `alike`, a lane's entries are kept apart
  /// until they are merged, and those that aren't worth sending are lost.
  SharedTable(std::size_t bytes, int lanes, Policy policy, bool alike = true);

  void prefetch(Fingerprint key) const { common_.prefetch(key); }

  /// 0 if there is none.
  [[nodiscard]] Value find(Fingerprint key) const {
    const Value own = own_ ? own_->find(key) : 0;
    return own != 0 ? own : common_.find(key);
  }

  void store(Fingerprint key, Value value) {
    (own_ ? *own_ : common_).store(key, value);
    if (lane_ && value >= leastShared_) tell({key.hash, key.check, value});
  }

  /// Whether another lane has paused in this state.
  [[nodiscard]] bool isClaimed(Fingerprint key) const {
    if (!lane_) return false;
    const Claim& claim = claims_[key.hash % kClaims];
    return claim.hash == key.hash && claim.lane != lane_;
  }

  /// Every other lane may try branches from the last, so that two which come to a state in the same round part again.
  [[nodiscard]] bool goesBackwards() const { return lane_.value_or(0) % 2 == 1; }

  /// Moves the claimed branches to the end.
  template <class Branch, class KeyOf>
  void deferClaimed(std::vector<Branch>& branches, KeyOf keyOf) const {
    const auto isFree = [&](const Branch& branch) { return !isClaimed(std::invoke(keyOf, branch)); };
    if (lane_ && !std::ranges::all_of(branches, isFree)) std::ranges::stable_partition(branches, isFree);
  }

  /// For each state on the path of a search that pauses.
  void claim(Fingerprint key) {
    if (lane_) news_.claims.push_back(key.hash);
  }

  void enterLane(int lane);
  /// Returns what is new since `enterLane`. A copy that must stay alike forgets it.
  News leaveLane();
  void merge(int lane, const News& news);
  /// Replaces the claims by those that have been merged since the last call.
  void renewClaims();

 private:
  /// Far more than the paths' states, of which one is dropped where two meet.
  static constexpr std::size_t kClaims = 1U << 12U;

  struct Claim {
    std::uint64_t hash = 0;
    int lane = 0;
  };

  void tell(Entry entry);

  std::size_t bytes_;
  std::size_t mostEntries_;
  Policy policy_;
  bool alike_;
  TranspositionTable common_;
  std::vector<Claim> claims_;
  std::vector<Claim> newClaims_;

  std::optional<int> lane_;
  /// The lane whose entries are in this copy before they are merged.
  std::optional<int> storedLane_;
  std::optional<TranspositionTable> own_;
  Value leastShared_ = 0;
  News news_;
};

}  // namespace stackyard
