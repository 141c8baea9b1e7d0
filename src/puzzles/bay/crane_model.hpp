#pragma once

#include <array>
#include <cstdlib>
#include <optional>
#include <span>
#include <vector>

#include "core/crane_state.hpp"
#include "core/settings.hpp"

namespace stackyard::bay {

/// The parts of a lift, in their order. The crane comes empty to the source, and goes loaded to the target.
struct LiftTime {
  Nanoseconds emptyGantry = 0;
  Nanoseconds emptyTrolley = 0;
  Nanoseconds pickUp = 0;
  Nanoseconds loadedGantry = 0;
  Nanoseconds loadedTrolley = 0;
  Nanoseconds setDown = 0;

  [[nodiscard]] Nanoseconds total() const {
    return emptyGantry + emptyTrolley + pickUp + loadedGantry + loadedTrolley + setDown;
  }
};

/// The rows of the settings table that are figures of the model that `crane` names.
std::span<const Setting* const> figuresOf(const Settings& settings);

/// How long a crane takes. Rows and tiers count from 1, and row 0 is the lorry lane.
/// Every trip obeys the triangle inequality, and handling is never slower at a higher tier; the bounds rely on both.
class CraneModel {
 public:
  /// Nothing for `crane=none`. Throws an InputError.
  static std::optional<CraneModel> read(const Settings& settings, int rows, int tiers);

  /// `crane`, and the figures that aren't the model's own.
  [[nodiscard]] const Settings& settings() const { return settings_; }
  /// Otherwise it starts over its first source.
  [[nodiscard]] bool startsInLane() const { return startsInLane_; }

  [[nodiscard]] Nanoseconds gantry(int fromBay, int toBay) const {
    return fromBay == toBay ? 0 : bayChange_ + (bayTime_ * std::abs(fromBay - toBay));
  }
  [[nodiscard]] Nanoseconds trolley(int fromRow, int toRow, bool loaded) const {
    return (fromRow == 0 || toRow == 0 ? laneTrips_ : rowTrips_)[loaded ? 1 : 0][std::abs(fromRow - toRow)];
  }
  [[nodiscard]] Nanoseconds pickUp(int tier) const { return pickUps_[tier]; }
  [[nodiscard]] Nanoseconds setDown(int tier) const { return setDowns_[tier]; }

 private:
  using Table = std::vector<Nanoseconds>;

  void readRailMounted(const Settings& settings, int rows, int tiers);
  void readRubberTyred(const Settings& settings, int rows, int tiers);

  Settings settings_;
  bool startsInLane_ = false;
  Nanoseconds bayChange_ = 0;
  Nanoseconds bayTime_ = 0;
  /// Empty and loaded, by the difference of the rows.
  std::array<Table, 2> rowTrips_;
  std::array<Table, 2> laneTrips_;
  Table pickUps_;
  Table setDowns_;
};

}  // namespace stackyard::bay
