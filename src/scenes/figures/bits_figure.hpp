#pragma once

#include <vector>

#include "puzzles/hanoi/hanoi.hpp"
#include "scenes/picture.hpp"

namespace stackyard::figures {

/// The move's number in binary and in Gray code, under the discs that their bits stand for.
void drawBits(Picture& picture, const Rect& box, const hanoi::Hanoi& puzzle, int discs, const Count& move);
double bitsHeight(int discs, double width);
/// The same as a table.
std::vector<Texts> bitsInWords(int discs, const Count& move);

}  // namespace stackyard::figures
