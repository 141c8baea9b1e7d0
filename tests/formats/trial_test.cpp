#include <algorithm>
#include <ranges>

#include "core/random.hpp"
#include "core/strings.hpp"
#include "formats/trial_statistics.hpp"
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
  for (const Trial& trial : groupTrials(rows) | std::views::transform(&TrialGroup::trials) | std::views::join) {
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

TEST_CASE("a file that went through a statistics program merges as the original does") {
  const auto merged = [](const char* row) {
    return writeTrialRows(readTrialRows(concat(
        "stackyard_experiment,participant,round,view,seconds,attempt,item,from,to,outcome,design,optimum,resumed\n",
        row)));
  };
  CHECK(merged("1,7,1,cups,9,1,1.0,A,B,solved,Within,7.0,False") ==
        merged("1,7,1,cups,9,1,1,A,B,solved,within,7,FALSE"));
}

TEST_CASE("files of different tasks or designs, and released ones with different moves, are kept apart") {
  const auto rows = readTrialRows(concat(kFile,
                                         "1,p3,1,cups,4,1,1,A,B,solved\n"
                                         "stackyard_experiment,participant,round,view,seconds,attempt,item,from,to,"
                                         "outcome,run,task,design\n"
                                         "1,7,0,cups,9,1,1,A,B,solved,1,one,within\n"
                                         "1,7,1,cups,1,1,1,A,C,solved,1,one,within\n"
                                         "1,7,1,cups,2,1,1,A,C,solved,2,one,within\n"
                                         "1,7,1,cups,2,1,1,A,C,solved,2,one,within\n"
                                         "1,8,1,cups,3,1,1,A,C,solved,3,one,between\n"
                                         "1,9,1,cups,4,1,1,A,C,solved,4,two,within\n"));
  std::vector<std::string> groups;
  for (const TrialGroup& group : groupTrials(rows))
    groups.push_back(concat(group.task, "|", group.design, "|", group.trials.size()));
  CHECK(join(groups, " ; ") == "||1 ; 1:A>B||1 ; 2:C>D 1:A>C||1 ; one|between|1 ; one|within|2 ; two|within|1");
  CHECK(readTrialRows(writeTrialRows(rows)).size() == rows.size());
}

TEST_CASE("no cell of a merged file is a formula, and numbers stay numbers") {
  const std::string file =
      writeTrialRows(readTrialRows(concat(kFile, "1,=SUM(A1),1,cups,1,1,@x,+A,-B,moved\n1,12,1,cups,1,1,1,A,B,moved")));
  CHECK(file.contains("1,'=SUM(A1),1,cups,1,1,'@x,'+A,'-B,moved,"));
  CHECK(file.contains("1,12,1,cups,1,1,1,A,B,moved,"));
}

// The values are R's: diff(t.test(1:n)$conf.int) / 2.
TEST_CASE("a mean's interval is Student's") {
  for (const auto& [count, margin] : {std::pair{2, 6.353102}, {5, 1.963243}, {11, 2.228139}, {30, 3.287247}}) {
    std::vector<double> values;
    for (int value = 1; value <= count; ++value) values.push_back(value);
    CHECK(marginOf(values) == doctest::Approx(margin).epsilon(1e-4));
  }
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
