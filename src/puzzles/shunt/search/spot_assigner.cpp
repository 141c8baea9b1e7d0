#include "puzzles/shunt/search/spot_assigner.hpp"

namespace stackyard::shunt {

SpotAssigner::SpotAssigner(const Model& model)
    : trains_(model.yard().sidingCount()), headshunt_(model.yard().sidingCount()) {
  WagonCode number = kFirstNamed;
  for (const Spot& spot : model.spots()) trains_[spot.siding].push_back({spot.code, number++});
}

const Layout& SpotAssigner::assign(const Layout& layout) {
  assigned_.headshunt.size = layout.headshunt.size;
  assigned_.headshunt.wagons.fill(kAnyWagon);
  // Wagons that are in place keep their spots.
  std::array<std::span<const Wish>, kMostSidings> left;
  for (int siding = 0; siding < headshunt_; ++siding) {
    assigned_.sidings[siding].size = layout.sidings[siding].size;
    assigned_.sidings[siding].wagons.fill(kAnyWagon);
    left[siding] = take(runAt(layout, siding, 0, trains_[siding]), trains_[siding]);
  }
  for (std::span<const Wish> wishes : left) {
    while (!wishes.empty()) wishes = take(bestRun(layout, wishes), wishes);
  }
  return assigned_;
}

SpotAssigner::Run SpotAssigner::runAt(const Layout& layout, int track, int first, std::span<const Wish> wishes) const {
  const bool inTow = track == headshunt_;
  const Track& wagons = inTow ? layout.headshunt : layout.sidings[track];
  const Track& spots = inTow ? assigned_.headshunt : assigned_.sidings[track];
  Run run{.track = track, .first = first, .inFront = inTow ? 0 : wagons.size - first};
  for (int index = first; index >= 0 && index < wagons.size && run.length < std::ssize(wishes);
       index += inTow ? -1 : 1) {
    if (spots.wagons[index] != kAnyWagon || wagons.wagons[index] != wishes[run.length].code) break;
    ++run.length;
  }
  return run;
}

SpotAssigner::Run SpotAssigner::bestRun(const Layout& layout, std::span<const Wish> wishes) const {
  Run best;
  for (int track = 0; track <= headshunt_; ++track) {
    const Track& wagons = track == headshunt_ ? layout.headshunt : layout.sidings[track];
    for (int first = 0; first < wagons.size; ++first) {
      if (wagons.wagons[first] != wishes.front().code) continue;
      const Run run = runAt(layout, track, first, wishes);
      if (run.length > best.length || (run.length == best.length && run.inFront < best.inFront)) best = run;
    }
  }
  return best;
}

std::span<const SpotAssigner::Wish> SpotAssigner::take(const Run& run, std::span<const Wish> wishes) {
  const bool inTow = run.track == headshunt_;
  Track& spots = inTow ? assigned_.headshunt : assigned_.sidings[run.track];
  for (int offset = 0; offset < run.length; ++offset) {
    spots.wagons[run.first + (inTow ? -offset : offset)] = wishes[offset].spot;
  }
  return wishes.subspan(run.length);
}

}  // namespace stackyard::shunt
