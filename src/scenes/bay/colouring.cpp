#include "scenes/bay/colouring.hpp"

#include <algorithm>

#include "scenes/sorting.hpp"

namespace stackyard::bay {
namespace {

Colour priorityColour(const BayPuzzle& puzzle, double rank) {
  return rankColour(rank / std::max(puzzle.rankCount() - 1, 1));
}

/// After the seven plain colours come paler and darker ones.
Colour groupColour(int index) {
  const int round = index / 7 % 3;
  return mix(categoryColour(index), rgb(round == 1 ? 0xFFFFFF : 0), round == 0 ? 0 : 0.5);
}

}  // namespace

std::optional<Detail> detailOfView(std::string_view view) {
  if (view == "vessel") return Detail::vessel;
  return view == "port" ? std::optional(Detail::port) : std::nullopt;
}

Colouring::Colouring(const BayPuzzle& puzzle, std::string_view view) : puzzle_(puzzle), detail_(detailOfView(view)) {
  if (detail_ && !puzzle.has(*detail_)) detail_.reset();
  std::vector<int> firstAlike;
  std::vector<double> rarity(puzzle.containerCount());
  for (Item item = 0; item < puzzle.containerCount(); ++item) {
    colours_.push_back(priorityColour(puzzle, puzzle.rank(item)));
    if (!detail_) continue;
    const auto sample = std::ranges::find_if(samples_, [&](Item other) { return nameOf(other) == nameOf(item); });
    firstAlike.push_back(sample != samples_.end() ? *sample : samples_.emplace_back(item));
    --rarity[firstAlike.back()];
  }
  sortByKey(samples_, rarity);
  for (int index = 0; const Item sample : samples_)
    colours_[sample] = nameOf(sample).empty() ? rgb(0xB4B8C0) : groupColour(index++);
  for (Item item = 0; item < std::ssize(firstAlike); ++item) colours_[item] = colours_[firstAlike[item]];
}

std::vector<KeyEntry> Colouring::key(std::size_t most) const {
  std::vector<KeyEntry> key;
  if (!detail_) {
    KeyEntry& entry = key.emplace_back(KeyEntry{.meaning = trc("key", "low numbers leave first")});
    const int swatches = std::clamp(puzzle_.rankCount(), 1, 5);
    for (int swatch = 0; swatch < swatches; ++swatch) {
      const double rank = (puzzle_.rankCount() - 1.0) * swatch / std::max(swatches - 1, 1);
      entry.sample.push_back({.box = {9.0 * swatch, -6, 8, 12}, .fill = priorityColour(puzzle_, rank), .radius = 1.5});
    }
  }
  for (const Item item : samples_) {
    if (key.size() + 1 == most && samples_.size() > most) {
      key.push_back({.meaning = trc("key", "and {number} more", readable(samples_.size() - key.size()))});
      break;
    }
    key.push_back({{{.box = {0, -6, 12, 12}, .fill = of(item), .radius = 2}},
                   nameOf(item).empty() ? trc("key", "none given") : verbatim(abridged(nameOf(item)))});
  }
  return key;
}

}  // namespace stackyard::bay
