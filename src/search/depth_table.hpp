#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>
#include <vector>

namespace stackyard {

/// A state packed into some 64-bit words.
template <std::size_t kWords>
using PackedState = std::array<std::uint64_t, kWords>;

/// A hash table from packed states to nonzero marks, for searches dominated by cache misses. A bucket can be
/// prefetched, and the table grows one small shard at a time, so growing never doubles its memory.
template <class State>
class DepthTable {
 public:
  static std::uint64_t hashOf(const State& state) {
    std::uint64_t hash = 0;
    for (const std::uint64_t word : state) {
      hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
      hash = (hash ^ (hash >> 32U)) * 0xD6E8FEB86659FD93U;
    }
    return hash;
  }

  void prefetch(std::uint64_t hash) const {
    const Shard& shard = shards_[hash >> kShardShift];
    __builtin_prefetch(&shard.buckets[shard.home(hash)]);
  }

  /// 0 for a state that isn't there.
  [[nodiscard]] std::uint32_t find(const State& state) const {
    const std::uint64_t hash = hashOf(state);
    const Shard& shard = shards_[hash >> kShardShift];
    return shard.buckets[shard.probe(state, hash)].mark;
  }

  /// Adds the state if it is new, and returns the mark that it had before.
  std::uint32_t insert(const State& state, std::uint64_t hash, std::uint32_t mark) {
    Shard& shard = shards_[hash >> kShardShift];
    Bucket& bucket = shard.buckets[shard.probe(state, hash)];
    if (bucket.mark != 0) return bucket.mark;
    std::memcpy(bucket.bytes.data(), state.data(), sizeof(State));
    bucket.mark = mark;
    if (++shard.used * 4 > shard.buckets.size() * 3) grow(shard);
    return 0;
  }

  [[nodiscard]] std::size_t bytes() const { return buckets_ * sizeof(Bucket); }

 private:
  static constexpr unsigned kShardShift = 56;
  static constexpr std::size_t kShards = 256;
  static constexpr std::size_t kFirstBuckets = 8;

  /// The state is stored as bytes to avoid alignment padding.
  struct Bucket {
    std::array<std::byte, sizeof(State)> bytes;
    std::uint32_t mark;

    [[nodiscard]] State state() const {
      State state;
      std::memcpy(state.data(), bytes.data(), sizeof(State));
      return state;
    }
  };

  struct Shard {
    std::vector<Bucket> buckets = std::vector<Bucket>(kFirstBuckets);
    std::size_t used = 0;

    [[nodiscard]] std::size_t home(std::uint64_t hash) const {
      return static_cast<std::size_t>(hash >> 30U) & (buckets.size() - 1);
    }
    /// The state's bucket, or the empty one where it belongs.
    [[nodiscard]] std::size_t probe(const State& state, std::uint64_t hash) const {
      std::size_t index = home(hash);
      while (buckets[index].mark != 0 && buckets[index].state() != state) index = (index + 1) & (buckets.size() - 1);
      return index;
    }
  };

  void grow(Shard& shard) {
    buckets_ += shard.buckets.size();
    for (const Bucket& bucket : std::exchange(shard.buckets, std::vector<Bucket>(shard.buckets.size() * 2))) {
      if (bucket.mark != 0) shard.buckets[shard.probe(bucket.state(), hashOf(bucket.state()))] = bucket;
    }
  }

  std::vector<Shard> shards_ = std::vector<Shard>(kShards);
  std::size_t buckets_ = kShards * kFirstBuckets;
};

}  // namespace stackyard
