// Links and files that were saved from a release. They must open whole for good.
#include "jobs/codec.hpp"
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
  const Message file = Message().set("bytes", testing::readFile(concat(kRelease, "experiment.csv")));
  player.files().addResults(Message(Message::Kind::list).push(file));
  engine.runAll();
  REQUIRE(player.experiment() != nullptr);
  const Message& chart = player.experiment()->results().report()["charts"].items().front();
  CHECK(textFrom(chart["title"]).english() == "Earlier files, with the moves 3:A>C 2:A>C 1:A>C");
  CHECK(withCommas(textsFrom(chart["table"].items().back())).english() == "Cups, 1 of 1, 30.2, 7, 1");
}

}  // namespace stackyard
