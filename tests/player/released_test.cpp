// Links and files that were saved from a release. They must open whole for good.
#include "player/player.hpp"
#include "support/queued_engine.hpp"
#include "support/testing.hpp"

namespace stackyard {
namespace {

constexpr const char* kRelease = "tests/data/released/d0cf90b/";

void checkShows(Player& player, const testing::Row& row) {
  CHECK(player.notice().tone == Tone::plain);
  CHECK(player.timeline().length().toString() == row.at("length"));
  CHECK(player.puzzle().isGoal(player.timeline().plan().positionAfter(player.timeline().length())));
  player.seek(Count::parse(row.at("step")).value());
  CHECK(writePosition(player.puzzle(), player.timeline().position()) == row.at("position"));
}

}  // namespace

TEST_CASE("each released link and JSON file opens on its own plan") {
  const auto rows = testing::readTable(concat(kRelease, "links.tsv"));
  REQUIRE(rows.size() == 25);
  for (const testing::Row& row : rows) {
    CAPTURE(row.at("link"));
    testing::QueuedEngine engine(1000);
    Player player(engine);
    REQUIRE(player.openLink(row.at("link")));
    checkShows(player, row);
    if (row.at("file").empty()) continue;

    Player reader(engine);
    reader.files().open(testing::readFile(kRelease + row.at("file")));
    engine.runAll();
    checkShows(reader, row);
  }
}

TEST_CASE("a released experiment's file is charted") {
  testing::QueuedEngine engine;
  Player player(engine);
  REQUIRE(player.addResults("experiment.csv", testing::readFile(concat(kRelease, "experiment.csv"))));
  const std::vector<Trial>& trials = player.experiment()->trials();
  REQUIRE(trials.size() == 3);
  CHECK(trials.front().view == "cups");
  CHECK(trials.front().errors > 0);
}

}  // namespace stackyard
