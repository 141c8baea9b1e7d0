#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "puzzles/shunt/yard.hpp"

namespace stackyard::shunt {

/// A wagon as a search sees it. Those with one name share a code, and so do all whose name the goal doesn't have.
using WagonCode = std::uint8_t;
inline constexpr WagonCode kBuffer = 0;
inline constexpr WagonCode kAnyWagon = 1;
inline constexpr WagonCode kFirstNamed = 2;

/// A track as a stack whose top is at the points. For the headshunt, that is the reverse of a position's order.
struct Track {
  std::array<WagonCode, kMostWagons> wagons{};
  int size = 0;

  [[nodiscard]] std::span<const WagonCode> codes() const { return std::span(wagons).first(size); }
};

struct Layout {
  std::array<Track, kMostSidings> sidings;
  Track headshunt;

  /// Visiting again with the earlier load undoes it.
  void visit(int siding, int load) {
    Track& track = sidings[siding];
    while (headshunt.size < load) headshunt.wagons[headshunt.size++] = track.wagons[--track.size];
    while (headshunt.size > load) track.wagons[track.size++] = headshunt.wagons[--headshunt.size];
  }
};

/// Where the goal wants a wagon with some code.
struct Spot {
  int siding = 0;
  /// Counted from the buffer stop.
  int index = 0;
  WagonCode code = kAnyWagon;
};

/// A layout packed into words: each track's codes and then a kBuffer, in as few bits as the codes need.
using Key = std::span<const std::uint64_t>;
inline constexpr std::size_t kMostKeyWords = 6;

/// The yard as the searches see it. Sidings of one length that may hold anything are interchangeable, so layouts that
/// differ only in their order have one key.
class Model {
 public:
  /// Has only the first `named` spots of the goal, taking those that lie deepest in their sidings first, and tells
  /// apart only the names that those want.
  explicit Model(const Yard& yard, int named = kMostWagons);

  [[nodiscard]] const Yard& yard() const { return yard_; }
  [[nodiscard]] int namedCount() const { return static_cast<int>(spots_.size()); }
  /// Those of one siding are in their order.
  [[nodiscard]] std::span<const Spot> spots() const { return spots_; }
  /// By wagon.
  [[nodiscard]] std::span<const WagonCode> codes() const { return codes_; }
  /// The nearest siding before this one that it is interchangeable with, or kUnstated.
  [[nodiscard]] int twinBefore(int siding) const { return twins_[siding]; }
  [[nodiscard]] Layout layoutOf(const Position& position) const;

  [[nodiscard]] std::size_t keyWords() const { return keyWords_; }
  /// Valid until the next call.
  Key pack(const Layout& layout);
  void unpack(Key key, Layout& layout) const;

  /// Changes the layout to each of its neighbours in turn, calls `see`, and changes it back.
  template <class See>
  void forEachNeighbour(Layout& layout, const See& see) const {
    const int held = layout.headshunt.size;
    for (int siding = 0; siding < yard_.sidingCount(); ++siding) {
      const Yard::Loads loads = yard_.loadsAfter(siding, layout.sidings[siding].size + held);
      for (int load = loads.least; load <= loads.most; ++load) {
        if (load == held) continue;
        layout.visit(siding, load);
        see(siding);
      }
      layout.visit(siding, held);
    }
  }

  /// Takes `position` through the layouts with these keys, and adds the visits to `steps`.
  void follow(std::span<const Key> route, Position& position, std::vector<Step>& steps);

 private:
  const Yard& yard_;
  std::vector<WagonCode> codes_;
  std::vector<Spot> spots_;
  std::vector<int> twins_;
  unsigned bits_ = 0;
  std::size_t keyWords_ = 0;
  std::array<std::uint64_t, kMostKeyWords> packed_{};
};

}  // namespace stackyard::shunt
