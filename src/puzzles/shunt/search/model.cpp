#include "puzzles/shunt/search/model.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <utility>

namespace stackyard::shunt {
namespace {

constexpr unsigned kWordBits = 64;

bool comesBefore(const Track& one, const Track& other) {
  if (one.size != other.size) return one.size < other.size;
  for (int i = 0; i < one.size; ++i) {
    if (one.wagons[i] != other.wagons[i]) return one.wagons[i] < other.wagons[i];
  }
  return false;
}

}  // namespace

Model::Model(const Yard& yard, int named)
    : yard_(yard), codes_(yard.wagonCount(), kAnyWagon), twins_(yard.sidingCount(), kUnstated) {
  for (int siding = 0; siding < yard.sidingCount(); ++siding) {
    for (int index = 0; yard.goal[siding] && std::cmp_less(index, yard.goal[siding]->size()); ++index) {
      spots_.push_back({.siding = siding, .index = index});
    }
    for (int other = 0; other < siding && !yard.goal[siding]; ++other) {
      if (yard.goal[other] || yard.sidings[other] != yard.sidings[siding]) continue;
      twins_[siding] = other;
    }
  }
  std::ranges::stable_sort(spots_, {}, [&yard](const Spot& spot) { return spot.index - yard.sidings[spot.siding]; });
  spots_.resize(std::min(named, namedCount()));
  WagonCode code = kFirstNamed;
  for (Spot& spot : spots_) {
    const Item wanted = (*yard.goal[spot.siding])[spot.index];
    if (codes_[wanted] == kAnyWagon) {
      for (Item wagon = 0; wagon < yard.wagonCount(); ++wagon) {
        if (yard.alike(wagon, wanted)) codes_[wagon] = code;
      }
      ++code;
    }
    spot.code = codes_[wanted];
  }
  bits_ = static_cast<unsigned>(std::bit_width(code - 1U));
  keyWords_ = (yard.wagonCount() + yard.sidingCount()) / (kWordBits / bits_) + 1;
}

Layout Model::layoutOf(const Position& position) const {
  Layout layout;
  for (int siding = 0; siding < yard_.sidingCount(); ++siding) {
    Track& track = layout.sidings[siding];
    for (const Item wagon : position[siding]) track.wagons[track.size++] = codes_[wagon];
  }
  int index = layout.headshunt.size = static_cast<int>(position.back().size());
  for (const Item wagon : position.back()) layout.headshunt.wagons[--index] = codes_[wagon];
  return layout;
}

Key Model::pack(const Layout& layout) {
  const int sidings = yard_.sidingCount();
  std::array<const Track*, kMostSidings + 1> tracks{};
  for (int siding = 0; siding < sidings; ++siding) {
    tracks[siding] = &layout.sidings[siding];
    for (int at = siding; twins_[at] != kUnstated && comesBefore(*tracks[at], *tracks[twins_[at]]); at = twins_[at]) {
      std::swap(tracks[at], tracks[twins_[at]]);
    }
  }
  tracks[sidings] = &layout.headshunt;

  const unsigned bits = bits_;
  std::size_t words = 0;
  std::uint64_t word = 0;
  unsigned shift = 0;
  const auto put = [&](WagonCode code) {
    if (shift + bits > kWordBits) {
      packed_[words++] = std::exchange(word, 0);
      shift = 0;
    }
    word |= std::uint64_t{code} << shift;
    shift += bits;
  };
  for (const Track* track : std::span(tracks).first(sidings + 1)) {
    for (const WagonCode code : track->codes()) put(code);
    put(kBuffer);
  }
  packed_[words] = word;
  return Key(packed_).first(keyWords_);
}

void Model::unpack(Key key, Layout& layout) const {
  std::size_t words = 0;
  unsigned shift = 0;
  const auto take = [&] {
    if (shift + bits_ > kWordBits) {
      ++words;
      shift = 0;
    }
    return static_cast<WagonCode>((key[words] >> std::exchange(shift, shift + bits_)) & ((1U << bits_) - 1));
  };
  for (int siding = 0; siding <= yard_.sidingCount(); ++siding) {
    Track& track = siding < yard_.sidingCount() ? layout.sidings[siding] : layout.headshunt;
    track.size = 0;
    for (WagonCode code = take(); code != kBuffer; code = take()) track.wagons[track.size++] = code;
  }
}

void Model::follow(std::span<const Key> route, Position& position, std::vector<Step>& steps) {
  for (const Key next : route) {
    Layout layout = layoutOf(position);
    if (std::ranges::equal(pack(layout), next)) continue;
    Move found;
    forEachNeighbour(layout, [&](int siding) {
      if (std::ranges::equal(pack(layout), next)) found = {.from = siding, .load = layout.headshunt.size};
    });
    if (found.from == kUnstated) throw std::logic_error("A shunting route has a gap.");
    steps.push_back({visit(position, found.from, found.load)});
  }
}

}  // namespace stackyard::shunt
