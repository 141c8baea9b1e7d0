#include "player/trial.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "core/strings.hpp"
#include "support/testing.hpp"

namespace stackyard {
namespace {

constexpr const char* kFile =
    "stackyard_experiment,participant,round,view,seconds,attempt,item,from,to,outcome\n"
    "1,p1,1,cups,1.5,1,1,A,B,moved\n"
    "1,p1,1,cups,1.5,1,2,C,D,moved\n"
    "1,p1,1,cups,2.25,2,3,A,B,too-large\n"
    "1,p1,1,cups,4,3,1,B,C,solved\n"
    "1,p2,1,cups,9,1,,,,gave-up\n";

std::string summary(std::span<const TrialRow> rows) {
  std::vector<std::string> lines;
  for (const Trial& trial : trialsOf(rows)) {
    lines.push_back(concat(trial.participant, " ", trial.view, " ", decimal(trial.seconds, 2), " s, ", trial.steps, "+",
                           trial.errors, trial.solved ? " solved" : ""));
  }
  std::ranges::sort(lines);
  return join(lines, "; ");
}

}  // namespace

TEST_CASE("a parallel step counts once, however a spreadsheet has sorted the rows") {
  std::vector<TrialRow> rows = readTrialRows(kFile);
  Random random(1);
  for (int round = 0; round < 20; ++round) {
    CHECK(summary(rows) == "p1 cups 4 s, 2+1 solved; p2 cups 9 s, 0+0");
    random.shuffle(rows);
  }
}

TEST_CASE("results read the same with semicolons, decimal commas, a title and other capitals") {
  std::string saved = kFile;
  std::ranges::replace(saved, ',', ';');
  std::ranges::replace(saved, '.', ',');
  CHECK(summary(readTrialRows(concat("\xEF\xBB\xBF", "Class 3b\r\n\r\n", withCapital(saved)))) ==
        summary(readTrialRows(kFile)));
}

TEST_CASE("a faulty row of results is named by its line") {
  const auto faultOf = [](std::string_view row) {
    return testing::errorOf([row] { readTrialRows(concat(kFile, row)); });
  };
  CHECK(faultOf("1,p3,1,cups,soon,1,1,A,B,moved").starts_with("Line 7: seconds must be a number"));
  CHECK(faultOf("1,p3,1,mugs,1,1,1,A,B,moved").starts_with("Line 7: view must be"));
  for (const char* outcome : {"", "moved (I think)"})
    CHECK(faultOf(concat("1,p3,1,cups,1,1,1,A,B,", outcome)).starts_with("Line 7: outcome must be"));
}

}  // namespace stackyard
