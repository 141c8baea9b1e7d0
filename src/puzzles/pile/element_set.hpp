#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/position.hpp"

namespace stackyard::pile {

/// A set of a pile's elements, a bit each. Sets that meet in an operation belong to the same pile.
/// Unlike std::bitset, it is sized at run time, lists its members, and tests two sets without making a third.
class ElementSet {
 public:
  using Word = std::uint64_t;

  ElementSet() = default;
  explicit ElementSet(int elements, std::span<const Item> members = {}) : words_(elements / kBits + 1) {
    for (const Item member : members) add(member);
  }

  bool operator==(const ElementSet&) const = default;

  [[nodiscard]] bool has(Item element) const { return (words_[element / kBits] & bit(element)) != 0; }
  void add(Item element) { words_[element / kBits] |= bit(element); }
  void remove(Item element) { words_[element / kBits] &= ~bit(element); }

  ElementSet& operator|=(const ElementSet& other) {
    for (std::size_t i = 0; i < words_.size(); ++i) words_[i] |= other.words_[i];
    return *this;
  }
  ElementSet& operator&=(const ElementSet& other) {
    for (std::size_t i = 0; i < words_.size(); ++i) words_[i] &= other.words_[i];
    return *this;
  }
  ElementSet& operator-=(const ElementSet& other) {
    for (std::size_t i = 0; i < words_.size(); ++i) words_[i] &= ~other.words_[i];
    return *this;
  }

  /// Becomes `from` without `taken`. It has their size already.
  void setToDifference(const ElementSet& from, const ElementSet& taken) {
    for (std::size_t i = 0; i < words_.size(); ++i) words_[i] = from.words_[i] & ~taken.words_[i];
  }

  [[nodiscard]] int size() const { return countShared(*this); }
  [[nodiscard]] int countShared(const ElementSet& other) const {
    int count = 0;
#ifdef __wasm__
// WebAssembly counts the bits of a word at once, but not those of a vector's words.
#pragma clang loop vectorize(disable)
#endif
    for (std::size_t i = 0; i < words_.size(); ++i) count += std::popcount(words_[i] & other.words_[i]);
    return count;
  }
  [[nodiscard]] bool isWithin(const ElementSet& other) const {
    for (std::size_t i = 0; i < words_.size(); ++i) {
      if ((words_[i] & ~other.words_[i]) != 0) return false;
    }
    return true;
  }

  /// The lowest member, or kUnstated.
  [[nodiscard]] Item first() const { return firstShared(*this); }
  [[nodiscard]] Item firstShared(const ElementSet& other) const {
    for (std::size_t i = 0; i < words_.size(); ++i) {
      if (const Word shared = words_[i] & other.words_[i]) return lowest(i, shared);
    }
    return kUnstated;
  }

  /// In rising order. `visit` may remove the member that it is given.
  template <class Visit>
  void forEach(const Visit& visit) const {
    for (std::size_t i = 0; i < words_.size(); ++i) {
      for (Word rest = words_[i]; rest != 0; rest &= rest - 1) visit(lowest(i, rest));
    }
  }
  [[nodiscard]] std::vector<Item> members() const {
    std::vector<Item> list;
    forEach([&list](Item member) { list.push_back(member); });
    return list;
  }

  [[nodiscard]] std::span<const Word> words() const { return words_; }

 private:
  static constexpr unsigned kBits = 64;

  static Word bit(Item element) { return Word{1} << (element % kBits); }
  static Item lowest(std::size_t index, Word word) { return static_cast<Item>(index * kBits) + std::countr_zero(word); }

  std::vector<Word> words_;
};

}  // namespace stackyard::pile
