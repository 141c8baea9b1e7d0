#include <string>

#include "core/error.hpp"
#include "formats/transcript/text/tokens.hpp"
#include "support/testing.hpp"

namespace stackyard::transcript {
namespace {

TEST_CASE("the glance at a list of pairs takes the limit and refuses one slot more") {
  for (const std::string_view pair : {"1 3\n", "AE\n", "15\n"}) {
    CAPTURE(pair);
    std::string text(pair);
    const std::size_t size = pair.size() * kMostTokens / 2;
    while (text.size() < size) text.append(text, 0, size - text.size());
    CHECK_NOTHROW(refuseOverlongList(text + "done\nAF\n", 5));
    CHECK_THROWS_AS(refuseOverlongList(text + "A", 5), InputError);
  }
}

}  // namespace
}  // namespace stackyard::transcript
