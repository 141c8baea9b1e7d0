#pragma once

#include <string>

#include "interface/context.hpp"

namespace stackyard {

/// The mirror's way to make a move: a menu of what to take, a menu of where to put it, and a button.
class MoveForm {
 public:
  /// The player must have an attempt.
  Controls describe(const Context& context);

 private:
  std::string pick_;
  /// The first thing to take is usually on the first stack.
  std::string target_ = "1";
};

/// By the user's own name, where there is one, with the priority or letter in brackets.
Text itemInWords(const Puzzle& puzzle, Item item);
Text stackInWords(const Puzzle& puzzle, int stack);

}  // namespace stackyard
