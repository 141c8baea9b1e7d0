// Shows when a search's behaviour changes. If that was meant, scripts/signature writes the file again.
#include <cstdlib>
#include <fstream>

#include "outcome.hpp"
#include "support/testing.hpp"

namespace stackyard::testing {
namespace {

TEST_CASE("the node signature") {
  const std::string path = "tests/data/node_signature.tsv";
  const bool refreshes = std::getenv("STACKYARD_REFRESH_SIGNATURE") != nullptr;
  std::string table = "task\twork\toutcome\n";
  for (const Row& row : readTable(path)) {
    const std::string outcome = outcomeOf(*puzzleOf(row.at("task")), {.work = std::stoull(row.at("work"))});
    INFO(row.at("task"));
    if (!refreshes) CHECK(outcome == row.at("outcome"));
    table += concat(row.at("task"), "\t", row.at("work"), "\t", outcome, "\n");
  }
  if (refreshes) std::ofstream(path) << table;
}

}  // namespace
}  // namespace stackyard::testing
