#pragma once

#include <string_view>

#include "core/text.hpp"

namespace stackyard {

/// A thing that messages shared by several puzzles speak of. Each form is a message, so each language inflects it.
struct Noun {
  /// For CSV heads and flags; never translated.
  std::string_view key;
  /// "disc"
  Phrase word;
  /// "{count} disc", "{count} discs"
  Phrase quantity;
  /// "disc {name}"
  Phrase reference;
};

/// "1,023 moves"
inline Text counted(const Count& count, const Noun& noun) { return message(noun.quantity, count, {}); }
/// "disc 3", "peg A", "move 1,023"
inline Text named(const Noun& noun, const Argument& name) { return message(noun.reference, {name}); }

inline constexpr Noun kMoveNoun{"move", phrasec("noun", "move"), phrasen("{count} move", "{count} moves"),
                                phrase("move {number}")};
inline constexpr Noun kStepNoun{"step", phrasec("noun", "step"), phrasen("{count} step", "{count} steps"),
                                phrase("step {number}")};

}  // namespace stackyard
