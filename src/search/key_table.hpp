#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace stackyard {

/// A hash table for packed positions whose width is known only at run time. Whole keys are stored, so there are no
/// false hits. Entries are numbered in insertion order, so the table also serves as a search's queue and tree.
template <class Value>
class KeyTable {
 public:
  using Key = std::span<const std::uint64_t>;
  using Index = std::uint32_t;

  KeyTable(std::size_t keyWords, std::size_t bytes)
      : keyWords_(keyWords), room_(bytes / (keyWords * sizeof(std::uint64_t) + sizeof(Value) + 4 * sizeof(Index))) {}

  [[nodiscard]] Index size() const { return size_; }
  /// How many entries its bytes hold.
  [[nodiscard]] std::size_t room() const { return room_; }
  /// The memory allowance is used up. `insert` still works; the caller should stop calling it.
  [[nodiscard]] bool full() const { return size_ >= room_; }

  [[nodiscard]] Key key(Index index) const {
    return Key(chunks_[index / kChunk].keys).subspan(index % kChunk * keyWords_, keyWords_);
  }
  [[nodiscard]] const Value& value(Index index) const { return chunks_[index / kChunk].values[index % kChunk]; }
  Value& value(Index index) { return chunks_[index / kChunk].values[index % kChunk]; }

  [[nodiscard]] std::optional<Index> find(Key wanted) const {
    const Index bucket = buckets_[bucketFor(wanted, hashOf(wanted))];
    return bucket == kFree ? std::nullopt : std::optional((bucket & mask()) - 1);
  }

  /// False if the key was there already; its value is then kept.
  bool insert(Key added, const Value& value) {
    const std::uint64_t hash = hashOf(added);
    Index& bucket = buckets_[bucketFor(added, hash)];
    if (bucket != kFree) return false;
    if (size_ % kChunk == 0) {
      chunks_.emplace_back().keys.reserve(kChunk * keyWords_);
      chunks_.back().values.reserve(kChunk);
    }
    for (const std::uint64_t word : added) chunks_.back().keys.push_back(word);
    chunks_.back().values.push_back(value);
    bucket = tagOf(hash) | ++size_;
    if (size_ * 2 > buckets_.size()) grow();
    return true;
  }

 private:
  static constexpr Index kChunk = 1024;
  static constexpr Index kFree = 0;

  /// Entries never move, so growing needs no second copy of them.
  struct Chunk {
    std::vector<std::uint64_t> keys;
    std::vector<Value> values;
  };

  static std::uint64_t hashOf(Key key) {
    std::uint64_t hash = 0;
    for (const std::uint64_t word : key) {
      hash = (hash ^ word ^ (word >> 29U)) * 0x9E3779B97F4A7C15U;
      hash ^= hash >> 32U;
    }
    return hash;
  }

  // A bucket holds its entry's index + 1 in the masked bits and part of the hash in the others, which avoids most key
  // comparisons.
  [[nodiscard]] Index mask() const { return static_cast<Index>(buckets_.size() - 1); }
  [[nodiscard]] Index tagOf(std::uint64_t hash) const { return static_cast<Index>(hash >> 32U) & ~mask(); }

  [[nodiscard]] Index bucketFor(Key wanted, std::uint64_t hash) const {
    for (auto at = static_cast<Index>(hash);; ++at) {
      const Index bucket = buckets_[at & mask()];
      const bool matches =
          bucket == kFree || ((bucket & ~mask()) == tagOf(hash) &&
                              std::ranges::mismatch(key((bucket & mask()) - 1), wanted).in2 == wanted.end());
      if (matches) return at & mask();
    }
  }

  void grow() {
    const std::size_t count = buckets_.size() * 2;
    buckets_ = std::vector<Index>();
    buckets_.resize(count, kFree);
    for (Index index = 0; index < size_; ++index) {
      const std::uint64_t hash = hashOf(key(index));
      buckets_[bucketFor(key(index), hash)] = tagOf(hash) | (index + 1);
    }
  }

  std::size_t keyWords_;
  std::size_t room_;
  Index size_ = 0;
  std::vector<Chunk> chunks_;
  std::vector<Index> buckets_ = std::vector<Index>(kChunk, kFree);
};

}  // namespace stackyard
