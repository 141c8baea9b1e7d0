#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace stackyard {

/// Numbers strings from 0 in the order of their first appearance. Checking a list asks it about every word, so short
/// strings are found without hashing or comparing bytes.
class NameTable {
 public:
  static constexpr int kAbsent = -1;

  int intern(std::string_view name);
  [[nodiscard]] int find(std::string_view name) const;
  /// Valid until the next `intern`.
  [[nodiscard]] std::string_view operator[](int number) const {
    return std::string_view(text_).substr(starts_[number], starts_[number + 1] - starts_[number]);
  }
  [[nodiscard]] int size() const { return static_cast<int>(starts_.size()) - 1; }

 private:
  struct Bucket {
    std::uint64_t key = 0;
    int number = kAbsent;
  };

  [[nodiscard]] std::size_t bucketOf(std::string_view name, std::uint64_t key) const;
  int add(std::string_view name, std::uint64_t key);

  std::string text_;
  std::vector<std::uint32_t> starts_{0};
  /// Open addressing, never more than half full.
  std::vector<Bucket> buckets_ = std::vector<Bucket>(64);
};

}  // namespace stackyard
