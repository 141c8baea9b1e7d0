#pragma once

#include <vector>

#include "formats/transcript/fields.hpp"

namespace stackyard::transcript {

/// Gives the fields the user's roles, in place of those found. Throws an InputError if they don't fit.
Form assignRoles(const Scan& scan, const std::vector<Role>& roles, std::vector<Field>& fields, std::vector<Row>& rows);

}  // namespace stackyard::transcript
