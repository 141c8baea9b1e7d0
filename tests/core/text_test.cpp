#include "core/text.hpp"

#include "core/characters.hpp"
#include "support/testing.hpp"

namespace stackyard {

TEST_CASE("a part of a text never ends or begins within a character") {
  CHECK(firstOf("aé北", 2) == "a");
  CHECK(firstOf("aé北", 5) == "aé");
  CHECK(firstOf("aé北", 9) == "aé北");
  CHECK(firstOf("\x80\x80\x80", 2).empty());
  CHECK(lastOf("aé北", 2).empty());
  CHECK(lastOf("aé北", 4) == "北");
}

TEST_CASE("a user's text in a message is short, and can't command a terminal") {
  CHECK(inQuotes("a\nb\x1B[2J\x7F").english() == "\"a b [2J \"");
  CHECK(abridged(std::string(40, 'x')) == std::string(40, 'x'));
  CHECK(abridged(std::string(39, 'x') + "é") == std::string(39, 'x') + "…");
}

}  // namespace stackyard
