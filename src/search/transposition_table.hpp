#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace stackyard {

/// A 96-bit hash of a position: the sum of the fingerprints of its parts, so their order doesn't matter.
struct Fingerprint {
  std::uint64_t hash = 0;
  std::uint32_t check = 0;

  /// Mixes the bits, so that sums of different parts are unlikely to collide.
  static constexpr Fingerprint of(std::uint64_t bits) {
    bits = (bits ^ (bits >> 32U)) * 0x9E37'79B9'7F4A'7C15U;
    bits = (bits ^ (bits >> 29U)) * 0xBF58'476D'1CE4'E5B9U;
    const std::uint64_t further = (bits ^ (bits >> 27U)) * 0xD6E8'FEB8'6659'FD93U;
    return {.hash = bits ^ (bits >> 32U), .check = static_cast<std::uint32_t>(further >> 32U)};
  }

  friend Fingerprint operator+(Fingerprint a, Fingerprint b) { return {a.hash + b.hash, a.check + b.check}; }
  friend Fingerprint operator-(Fingerprint a, Fingerprint b) { return {a.hash - b.hash, a.check - b.check}; }
};

/// Maps fingerprints to nonzero values. A full bucket evicts its smallest value. The table doubles in place up to its
/// limit, so it never needs more memory than that. It does so a page at a time, since other workers would wait for it.
class TranspositionTable {
 public:
  using Value = std::uint32_t;

  explicit TranspositionTable(std::size_t mostBytes) : mostBytes_(mostBytes) { pages_.emplace_back(bucketCount_); }

  void prefetch(Fingerprint key) const { __builtin_prefetch(&bucket(indexOf(key.hash))); }

  /// 0 if there is none.
  [[nodiscard]] Value find(Fingerprint key) const {
    for (const Entry& entry : bucket(indexOf(key.hash)).entries) {
      if (entry.isFor(key)) return entry.value;
    }
    return 0;
  }

  void store(Fingerprint key, Value value);
  /// Keeps the memory.
  void clear();

 private:
  static constexpr std::size_t kBucketsPerPage = 1U << 14U;

  struct Entry {
    std::uint64_t hash = 0;
    std::uint32_t check = 0;
    Value value = 0;

    [[nodiscard]] bool isFor(Fingerprint key) const { return check == key.check && hash == key.hash; }
  };
  /// One cache line.
  struct alignas(64) Bucket {
    std::array<Entry, 4> entries;
  };

  [[nodiscard]] std::size_t indexOf(std::uint64_t hash) const {
    const std::size_t index = static_cast<std::size_t>(hash) & (span_ - 1);
    return index < bucketCount_ ? index : index - (span_ / 2);
  }
  Bucket& bucket(std::size_t index) { return pages_[index / kBucketsPerPage][index % kBucketsPerPage]; }
  [[nodiscard]] const Bucket& bucket(std::size_t index) const {
    return pages_[index / kBucketsPerPage][index % kBucketsPerPage];
  }
  void grow();

  std::size_t mostBytes_;
  std::size_t bucketCount_ = 16;
  /// The least power of two from that count.
  std::size_t span_ = bucketCount_;
  std::size_t used_ = 0;
  std::size_t growsAt_ = 24;
  std::vector<std::vector<Bucket>> pages_;
};

}  // namespace stackyard
