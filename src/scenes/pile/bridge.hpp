#pragma once

#include <cstdint>
#include <vector>

#include "scenes/picture.hpp"
#include "scenes/pile/flat_layout.hpp"

/// Elements whose names begin with pier, cap, beam, deck or rail can be drawn as those parts of a bridge.
namespace stackyard::pile {

enum class BridgePart : std::uint8_t { pier, cap, beam, deck, rail };

/// By element; empty unless all are parts, and some are piers.
std::vector<BridgePart> bridgeParts(const Task& task);
/// A pier is as tall as what it carries in the final pile needs.
std::vector<Footprint> bridgeFootprints(const Task& task, const std::vector<BridgePart>& parts);

struct PartDrawing {
  struct Piece {
    Rect box;
    /// How much darker than the element's colour it is.
    double shade = 0;
    /// As a shape's.
    double taper = 0;
  };

  std::vector<Piece> pieces;
  Rect namePlate;
};

PartDrawing drawingOf(BridgePart part, const Rect& body);

/// The river under a bridge that stands on `floor`.
void drawRiver(Picture& picture, const Rect& floor, double depth);

}  // namespace stackyard::pile
