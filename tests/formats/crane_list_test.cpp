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

TEST_CASE("with a crane, the CSV times every lift, and the listings open and check again") {
  const std::string timed = std::string(kBay) + "&crane=rmg&objective=time";
  CHECK(exported("csv", timed) ==
        "step,container,id,from,to,seconds,total_seconds\n,1,a,B,ship,32.4,32.4\n1,4,d,A,B,32.4,64.8\n"
        ",2,b,A,ship,32.4,97.2\n,4,d,B,ship,34.8,132\n,5,e,B,ship,34.8,166.8\n");
  CHECK(exported("summary", timed).contains("\"craneSeconds\":166.8,\"craneSecondsBound\":166.8"));
  for (const char* format : {"csv", "json", "text", "pairs"}) {
    const Verdict verdict = checkMoves(exported(format, timed), testing::settingsIn(timed), "", kSmallBudget);
    CHECK(verdictInWords(verdict).front().english() == "Done: 2 min 46.8 s in 1 relocation. None is better.");
  }
}

TEST_CASE("a list is judged by the objective") {
  const auto check = [](std::string_view settings, const std::vector<Step>& steps) {
    const auto task = concat("puzzle=premarshal&start=1,2,3/9//&tiers=3&crane=rmg&", settings);
    return checkSteps(*openPuzzle(testing::settingsIn(task)), steps, kSmallBudget);
  };
  const std::vector<Step> far{{{.from = 0, .to = 3}}, {{.from = 0, .to = 3}}};
  CHECK(sentences(verdictInWords(check("objective=moves", far))).english() ==
        "Solved in 2 moves, the shortest possible. Crane time: 1 min 10.8 s.");
  const Verdict slow = check("objective=time", far);
  CHECK((slow.solved && slow.shortest == Shortest::no));
  CHECK(slow.firstWasted->number == 1);
  CHECK(slow.firstWasted->better.front().to == 1);

  CHECK(check("minutes=1", {{{.from = 0, .to = 1}}}).shortest == Shortest::yes);
  CHECK(check("minutes=1", far).firstIllegal->refusal.rule == "out-of-time");
  CHECK(exported("summary", "puzzle=premarshal&start=1,2,3/9//&crane=rmg&minutes=1")
            .contains("\"blockersLeft\":1,\"blockersBound\":1,\"curve\":[[0,0],[31.2,1]]"));
}

}  // namespace
}  // namespace stackyard
