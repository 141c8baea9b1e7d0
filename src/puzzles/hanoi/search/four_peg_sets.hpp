#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

/// Classic moves on four pegs, made on whole sets of positions at once. A position's code is two bits a disc:
///
///     | page: discs 7 to n | word of the page: discs 4 to 6 | bit of the word: discs 1 to 3 |
///
/// So a page is a bitmap of the 4,096 positions that differ only in the six smallest discs. Moves of discs 1 to 3 are
/// shifts within a word, and those of discs 4 to 6 copy bits between words. A larger disc moves only from a gate: one
/// of the 64 positions in which all six keep off its two pegs.
namespace stackyard::hanoi::four {

using Code = std::uint64_t;
using Bits = std::uint64_t;

inline constexpr int kDiscsInAPage = 6;
inline constexpr unsigned kWords = 64;
using Bitmap = std::array<Bits, kWords>;

/// The low bit of each disc's two.
constexpr Code lowBitsOf(int discs) { return ((Code{1} << (2 * discs)) - 1) / 3; }

struct PegPair {
  unsigned one;
  unsigned other;

  /// The code after the only move between these pegs, that of the smaller top disc; the same if both are empty.
  [[nodiscard]] constexpr Code move(Code code, Code lowBits) const {
    const Code discs = discsOn(code, one, lowBits) | discsOn(code, other, lowBits);
    return code ^ ((discs & (0 - discs)) * (one ^ other));
  }

  /// The peg that the moving disc leaves. Not both may be empty.
  [[nodiscard]] constexpr unsigned source(Code code, Code lowBits) const {
    const Code discs = discsOn(code, one, lowBits) | discsOn(code, other, lowBits);
    return static_cast<unsigned>(code >> std::countr_zero(discs)) % 4;
  }

  /// The placements of three discs that keep off both pegs.
  [[nodiscard]] constexpr Bits clear() const {
    Bits bits = 0;
    for (Code code = 0; code < kWords; ++code) bits |= move(code, lowBitsOf(3)) == code ? Bits{1} << code : 0;
    return bits;
  }

 private:
  static constexpr Code discsOn(Code code, unsigned peg, Code lowBits) {
    const Code differences = code ^ (lowBits * peg);
    return ~(differences | (differences >> 1U)) & lowBits;
  }
};

inline constexpr std::array<PegPair, 6> kPairs{{{0, 1}, {0, 2}, {0, 3}, {1, 2}, {1, 3}, {2, 3}}};
/// For each pair of pegs, a bit for each of its gates.
using Gates = std::array<Bits, kPairs.size()>;

/// A pair's gates are eight bits in each of eight words. Turned by suitable amounts, these fill one word exactly.
struct GateLayout {
  Bits clear = 0;
  std::array<std::uint8_t, 8> words{};
  std::array<std::uint8_t, 8> turns{};
};

inline constexpr auto kGateLayouts = [] {
  std::array<GateLayout, kPairs.size()> layouts;
  for (std::size_t pair = 0; pair < kPairs.size(); ++pair) {
    GateLayout& layout = layouts[pair];
    layout.clear = kPairs[pair].clear();
    // Adding this to a base-4 digit takes the two free pegs to the other two.
    const unsigned unit = kPairs[pair].other - kPairs[pair].one == 2 ? 1 : 2;
    Bits words = layout.clear;
    for (unsigned i = 0; i < 8; ++i, words &= words - 1) {
      layout.words[i] = static_cast<std::uint8_t>(std::countr_zero(words));
      layout.turns[i] = static_cast<std::uint8_t>(unit * ((i & 1U) + 2 * (i & 2U) + 4 * (i & 4U)));
    }
  }
  return layouts;
}();

inline Gates gatesIn(const Bitmap& set) {
  Gates gates{};
#pragma unroll
  for (std::size_t pair = 0; pair < gates.size(); ++pair) {
    const GateLayout& layout = kGateLayouts[pair];
#pragma unroll
    for (std::size_t i = 0; i < 8; ++i) gates[pair] |= std::rotl(set[layout.words[i]] & layout.clear, layout.turns[i]);
  }
  return gates;
}

inline void addGates(Bitmap& set, const Gates& gates) {
#pragma unroll
  for (std::size_t pair = 0; pair < gates.size(); ++pair) {
    const GateLayout& layout = kGateLayouts[pair];
    if (gates[pair] == 0) continue;
#pragma unroll
    for (std::size_t i = 0; i < 8; ++i) set[layout.words[i]] |= std::rotr(gates[pair], layout.turns[i]) & layout.clear;
  }
}

/// The positions that one move of a certain disc leads to, and the given ones in which it can move. `free` marks those
/// with no smaller disc on its peg. `kStride` is the bit distance between positions that differ by one peg for that
/// disc.
template <unsigned kStride>
constexpr Bits afterMovesOf(Bits bits, Bits free, Bits onFirstPeg) {
  bits &= free;
  bits |= bits >> (2 * kStride);
  bits = (bits | (bits >> kStride)) & onFirstPeg;
  bits |= bits << kStride;
  return (bits | (bits << (2 * kStride))) & free;
}

/// The moves of the six smallest discs on the complete graph. Its masks are members, since WebAssembly's engines build
/// a constant vector anew at each use.
class SmallMoves {
 public:
  SmallMoves() { std::ranges::transform(kGateLayouts, clear_.begin(), &GateLayout::clear); }

  /// The positions that one of them leads to, and perhaps some of the given ones.
  [[nodiscard, gnu::noinline]] Bitmap after(const Bitmap& set) const {
    const auto [second, third] = free_;
    const auto onFirstPeg = onFirstPeg_;
    const auto clear = clear_;
    Bitmap after;
    for (unsigned word = 0; word < kWords; ++word) {
      after[word] = afterMovesOf<1>(set[word], ~Bits{0}, onFirstPeg[0]) |
                    afterMovesOf<4>(set[word], second, onFirstPeg[1]) |
                    afterMovesOf<16>(set[word], third, onFirstPeg[2]);
    }
    [&]<unsigned... kWord>(std::integer_sequence<unsigned, kWord...> /*words*/) {
      ((after[kWord] |= middleMovesTo<kWord>(set, clear, std::make_index_sequence<kPairs.size()>())), ...);
    }(std::make_integer_sequence<unsigned, kWords>());
    return after;
  }

 private:
  template <unsigned kWord, std::size_t kPair>
  static constexpr auto kSource = static_cast<unsigned>(kPairs[kPair].move(kWord, lowBitsOf(3)));

  template <unsigned kWord, std::size_t... kPair>
  static Bits middleMovesTo(const Bitmap& set, const auto& clear, std::index_sequence<kPair...> /*pairs*/) {
    return ((std::get<kSource<kWord, kPair>>(set) & std::get<kPair>(clear)) | ...);
  }

  /// Where no smaller disc shares the peg of disc 2, and of disc 3.
  std::array<Bits, 2> free_{0x7BDE7BDE7BDE7BDEU, 0x0777B0BBDD0DEEE0U};
  std::array<Bits, 3> onFirstPeg_{0x1111111111111111U, 0x000F000F000F000FU, 0xFFFFU};
  std::array<Bits, kPairs.size()> clear_{};
};

}  // namespace stackyard::hanoi::four
