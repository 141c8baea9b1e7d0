#include "formats/check/check.hpp"
#include "formats/exports.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/solve.hpp"
#include "support/fragment.hpp"
#include "support/testing.hpp"

namespace stackyard {
namespace {

constexpr Budget kSmallBudget{.work = 100'000};
constexpr std::string_view kBay = "puzzle=retrieve&start=2,4/5,1&ids=b,d/e,a";

std::string exported(std::string_view format, std::string_view link) {
  const auto puzzle = openPuzzle(testing::settingsIn(link));
  std::string text;
  writeExport(format, *puzzle, solve(*puzzle, kSmallBudget), [&text](std::string_view piece) { text += piece; });
  return text;
}

TEST_CASE("a list of lifts has the departures between the relocations, and can be checked") {
  const std::string lifts = exported("lifts", kBay);
  CHECK(lifts == "step,container,id,from,to\n1,1,a,B,ship\n2,4,d,A,B\n3,2,b,A,ship\n4,4,d,B,ship\n5,5,e,B,ship\n");
  CHECK(checkMoves(lifts, testing::settingsIn(kBay), "", kSmallBudget).shortest == Shortest::yes);
  CHECK(exported("lifts", "puzzle=retrieve&start=2,1/&ids=b,a/") ==
        "step,container,id,from,to\n1,1,a,A,ship\n2,2,b,A,ship\n");
}

TEST_CASE("a crane list gives the stacks' labels beside their letters, as text") {
  const std::string labelled = std::string(kBay) + "&labels=North/=A1";
  const std::string list = exported("csv", labelled);
  CHECK(list == "step,container,id,from,to,from_label,to_label\n1,4,d,A,B,North,'=A1\n");
  CHECK(checkMoves(list, testing::settingsIn(labelled), "", kSmallBudget).solved);
}

}  // namespace
}  // namespace stackyard
