#include "player/player.hpp"
#include "support/queued_engine.hpp"
#include "support/testing.hpp"

namespace stackyard {

TEST_CASE("a program outlasts changes of puzzle and their undoing, until a link brings another") {
  testing::QueuedEngine engine;
  Player player(engine);
  const auto code = [&player] { return player.page().raw("code"); };
  player.openLink("discs=3&code=given&interpreter=javascript");
  const int first = player.history().current();
  player.change("puzzle", "pile");
  player.change("code", "typed");
  player.restore(first);
  CHECK(code() == "typed");

  player.visitLink("code=other");
  CHECK((code() == "other" && !player.page().has("interpreter")));
  player.restore(first);
  CHECK(code() == "typed");

  player.load({{"discs", "4"}});
  CHECK((code() == "typed" && player.page().raw("interpreter") == "javascript"));
}

}  // namespace stackyard
