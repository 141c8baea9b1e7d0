#pragma once

#include <vector>

#include "scenes/figures/recursion.hpp"

namespace stackyard::figures {

/// In the order of the `program` setting's choices.
enum class ProgramLanguage : std::uint8_t { pseudocode, python, java, c };

/// The text of a recursion. In a real language it is a whole program, which prints its moves.
struct Program {
  Texts lines;
  /// The lines, from 1, at which events happen: each procedure's head, base case, calls and move, and last the
  /// outermost call. Every language has the same ones in the same order.
  std::vector<int> statements;
};

Program programFor(const Invocation& whole, ProgramLanguage language);

}  // namespace stackyard::figures
