#include "formats/name_table.hpp"

#include <functional>
#include <utility>

namespace stackyard {
namespace {

constexpr std::size_t kShort = 7;
constexpr std::uint64_t kLongMark = std::uint64_t{1} << 63U;

/// A short name's length and bytes, which tell it from all others; for a longer one, a hash.
std::uint64_t keyOf(std::string_view name) {
  if (name.size() > kShort) return std::hash<std::string_view>{}(name) | kLongMark;
  std::uint64_t key = name.size();
  for (const char byte : name) key = key << 8U | static_cast<unsigned char>(byte);
  return key;
}

}  // namespace

int NameTable::intern(std::string_view name) {
  const std::uint64_t key = keyOf(name);
  const int number = buckets_[bucketOf(name, key)].number;
  return number == kAbsent ? add(name, key) : number;
}

int NameTable::find(std::string_view name) const { return buckets_[bucketOf(name, keyOf(name))].number; }

int NameTable::add(std::string_view name, std::uint64_t key) {
  if (starts_.size() * 2 > buckets_.size()) {
    for (const Bucket& bucket : std::exchange(buckets_, std::vector<Bucket>(buckets_.size() * 2))) {
      if (bucket.number != kAbsent) buckets_[bucketOf((*this)[bucket.number], bucket.key)] = bucket;
    }
  }
  buckets_[bucketOf(name, key)] = {.key = key, .number = size()};
  text_ += name;
  starts_.push_back(static_cast<std::uint32_t>(text_.size()));
  return size() - 1;
}

std::size_t NameTable::bucketOf(std::string_view name, std::uint64_t key) const {
  const std::size_t mask = buckets_.size() - 1;
  auto index = static_cast<std::size_t>((key ^ key >> 32U) * 0x9E3779B97F4A7C15U >> 32U);
  for (;; ++index) {
    const Bucket& bucket = buckets_[index & mask];
    if (bucket.number == kAbsent || (bucket.key == key && (key < kLongMark || (*this)[bucket.number] == name))) break;
  }
  return index & mask;
}

}  // namespace stackyard
