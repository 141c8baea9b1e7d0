#pragma once

#include <array>

#include "core/setting.hpp"

namespace stackyard::bay {

inline constexpr std::array kCraneLabels{phrasec("crane", "None"), phrase("Rail-mounted"), phrase("Rubber-tyred")};
inline constexpr Setting kCrane{.name = "crane",
                                .label = phrase("Crane"),
                                .type = SettingType::choice,
                                .fallback = "none",
                                .choices = "none,rmg,rtg",
                                .choiceLabels = kCraneLabels,
                                .help = phrase("The gantry crane that times each lift: rail-mounted or rubber-tyred.")};
inline constexpr std::array kObjectiveLabels{phrase("Fewest moves"), phrase("Least time")};
inline constexpr Setting kObjective{.name = "objective",
                                    .label = phrase("Objective"),
                                    .type = SettingType::choice,
                                    .fallback = "moves",
                                    .choices = "moves,time",
                                    .choiceLabels = kObjectiveLabels,
                                    .help = phrase("What the best plan has least of; time needs a crane."),
                                    .optional = true};
inline constexpr Setting kMinutes{
    .name = "minutes",
    .label = phrase("Minutes available"),
    .type = SettingType::number,
    .most = 100'000,
    .help = phrase("Asks for the plan within this much crane time that leaves the fewest blockers."),
    .optional = true};

/// A figure of a crane model. Only a speed can't be 0.
constexpr Setting craneFigure(std::string_view name, Phrase label, std::string_view fallback, bool speed = false) {
  return {.name = name,
          .label = label,
          .type = SettingType::number,
          .fallback = fallback,
          .most = 1000,
          .choices = speed ? "" : "0",
          .help = phrase("A figure of the crane model."),
          .optional = true};
}

inline constexpr Setting kBayChange = craneFigure("bay-change", phrase("Seconds to change bay"), "40");
inline constexpr Setting kBayTime = craneFigure("bay-time", phrase("Seconds a bay"), "3.5");

inline constexpr Setting kHandling = craneFigure("handling", phrase("Seconds of handling"), "30");
inline constexpr Setting kRowTime = craneFigure("row-time", phrase("Seconds a row"), "1.2");

inline constexpr Setting kTrolleyEmpty = craneFigure("trolley-empty", phrase("Trolley, empty (m/min)"), "130", true);
inline constexpr Setting kTrolleyLoaded = craneFigure("trolley-loaded", phrase("Trolley, loaded (m/min)"), "70", true);
inline constexpr Setting kTrolleyRunUp = craneFigure("trolley-run-up", phrase("Trolley's run-up (m)"), "2.5");
inline constexpr Setting kRowPitch = craneFigure("row-pitch", phrase("Row to row (m)"), "2.738");
inline constexpr Setting kLaneGap = craneFigure("lane-gap", phrase("Lane to row 1 (m)"), "3.438");
inline constexpr Setting kHoistEmpty = craneFigure("hoist-empty", phrase("Hoist, empty (m/min)"), "60", true);
inline constexpr Setting kHoistLoaded = craneFigure("hoist-loaded", phrase("Hoist, loaded (m/min)"), "30", true);
inline constexpr Setting kHoistRunUp = craneFigure("hoist-run-up", phrase("Hoist's run-up (m)"), "2.65");
inline constexpr Setting kTierHeight = craneFigure("tier-height", phrase("Height of a tier (m)"), "2.591");
inline constexpr Setting kClearance = craneFigure("clearance", phrase("Clearance (m)"), "2");
inline constexpr Setting kTwistlock = craneFigure("twistlock", phrase("Twistlock, seconds a tier"), "5");

/// Those of `rmg` alone, those of both models, and those of `rtg` alone.
inline constexpr std::array kCraneFigures{&kHandling,      &kRowTime,      &kBayChange,  &kBayTime,   &kTrolleyEmpty,
                                          &kTrolleyLoaded, &kTrolleyRunUp, &kRowPitch,   &kLaneGap,   &kHoistEmpty,
                                          &kHoistLoaded,   &kHoistRunUp,   &kTierHeight, &kClearance, &kTwistlock};

/// A family's rows, followed by the crane's figures.
template <std::size_t Size>
constexpr auto withCraneFigures(const std::array<const Setting*, Size>& rows) {
  std::array<const Setting*, Size + kCraneFigures.size()> all{};
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = i < Size ? rows[i] : kCraneFigures[i - Size];
  return all;
}

}  // namespace stackyard::bay
