#pragma once

#include <vector>

#include "formats/transcript/rows.hpp"

namespace stackyard::transcript {

/// A token that varies from move to move.
struct Field {
  /// From its row's first token.
  int offset = 0;
  Role role = Role::other;
};

/// Finds the tokens around the rows that name the disc and count the steps, notes them in the rows, and gives all the
/// fields of a move in order.
std::vector<Field> findFields(const Scan& scan, Replayer& replayer, Form form, std::vector<Row>& rows);

}  // namespace stackyard::transcript
