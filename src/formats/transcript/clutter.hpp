#pragma once

#include <string>

namespace stackyard::transcript {

/// Overwrites digits and letters that only look like pegs: the choices in a prompt such as "From (1-3):", the zeros of
/// whole numbers printed as "3.00", and an object's address, as in "Move@1b6d3586".
void blankOutClutter(std::string& text);

}  // namespace stackyard::transcript
