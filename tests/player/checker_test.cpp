#include "player/player.hpp"
#include "support/queued_engine.hpp"
#include "support/testing.hpp"

namespace stackyard {

TEST_CASE("a checked text's lines are marked, and follow the timeline both ways") {
  testing::QueuedEngine engine;
  Player player(engine);
  player.openLink("discs=2");
  std::string text = "Title\n";
  for (int round = 0; round < 1500; ++round) text += "A -> B\nB -> A\n";
  Checker& checker = player.checker();
  checker.check(text + "\nC -> A\nA -> C\n", "");
  engine.runAll();
  REQUIRE(checker.text().size() == 3004);
  CHECK((checker.text()[1].step == 0 && checker.text()[1].text == "Title"));
  CHECK((checker.text()[2501].step == 2500 && checker.text()[2501].text == "B -> A"));
  CHECK((checker.faultyLine() == 3003 && checker.currentLine() == 3003));
  player.seek(2000);
  CHECK(checker.currentLine() == 2001);
  checker.goToLine(5);
  CHECK(player.timeline().step() == 4);

  CHECK(checker.pattern() == "{from} -> {to}");
  checker.match("{to} -> {from}");
  engine.runAll();
  CHECK(checker.faultyLine() == 2);
}

}  // namespace stackyard
