#include "scenes/palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "scenes/geometry.hpp"

namespace stackyard {
namespace {

constexpr Palette kLight{.dark = false,
                         .stage = rgb(0xF7F5F0),
                         .panel = rgb(0xFFFFFF),
                         .well = rgb(0xEFECE5),
                         .line = rgb(0xDFDBD1),
                         .ink = rgb(0x1E2430),
                         .mutedInk = rgb(0x5F6673),
                         .accent = rgb(0x2759C4),
                         .onAccent = rgb(0xFFFFFF),
                         .good = rgb(0x0B7357),
                         .warning = rgb(0x9A5B00),
                         .bad = rgb(0xC0341D),
                         .ground = rgb(0xDCD3C1),
                         .metal = rgb(0xA9AEB8),
                         .shadow = {44, 34, 18, 70}};

constexpr Palette kDark{.dark = true,
                        .stage = rgb(0x14171E),
                        .panel = rgb(0x1C2029),
                        .well = rgb(0x2A2F3B),
                        .line = rgb(0x353B49),
                        .ink = rgb(0xE9ECF2),
                        .mutedInk = rgb(0x9EA6B6),
                        .accent = rgb(0x7FA8FF),
                        .onAccent = rgb(0x10141C),
                        .good = rgb(0x52CFA6),
                        .warning = rgb(0xF2B950),
                        .bad = rgb(0xFF8A73),
                        .ground = rgb(0x394050),
                        .metal = rgb(0x7C8597),
                        .shadow = {0, 0, 0, 130}};

std::uint8_t mixChannel(double from, double to, double share) {
  // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative, and in the page `lround` calls JavaScript.
  return static_cast<std::uint8_t>(mix(from, to, std::clamp(share, 0.0, 1.0)) + 0.5);
}

}  // namespace

Colour Colour::faded(double opacity) const { return {red, green, blue, mixChannel(0, alpha, opacity)}; }

Colour mix(Colour from, Colour to, double share) {
  return {mixChannel(from.red, to.red, share), mixChannel(from.green, to.green, share),
          mixChannel(from.blue, to.blue, share), mixChannel(from.alpha, to.alpha, share)};
}

Colour rankColour(double share) {
  constexpr std::array kStops{rgb(0xF9D366), rgb(0xF5A05A), rgb(0xE06C6C), rgb(0xA2559E), rgb(0x5B54B0), rgb(0x2B5594)};
  constexpr int kLastSpan = static_cast<int>(kStops.size()) - 2;
  const double place = std::clamp(share, 0.0, 1.0) * (kLastSpan + 1);
  const int span = std::min(static_cast<int>(place), kLastSpan);
  return mix(kStops[span], kStops[span + 1], place - span);
}

Colour categoryColour(int index) {
  constexpr std::array kColours{rgb(0x0072B2), rgb(0xE69F00), rgb(0x009E73), rgb(0xCC79A7),
                                rgb(0x56B4E9), rgb(0xD55E00), rgb(0xF0E442)};
  return kColours[static_cast<std::size_t>(index) % kColours.size()];
}

Colour inkOn(Colour background) {
  const double brightness = 0.299 * background.red + 0.587 * background.green + 0.114 * background.blue;
  return brightness > 140 ? rgb(0x1B1A22) : rgb(0xFFFFFF);
}

const Palette& palette(bool dark) { return dark ? kDark : kLight; }

}  // namespace stackyard
