// The player's part in showing two plans side by side.
#include <utility>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "formats/link_settings.hpp"
#include "player/player.hpp"

namespace stackyard {

bool Player::hasOwnSteps() const {
  // A finish by formula may be far too long to read through.
  return list() != nullptr ||
         (attempt() != nullptr && timeline_.length() > 0 && timeline_.length() == attempt()->steps().length());
}

void Player::compare(Comparison::With with) {
  checkpoint();
  // Move by move, the shorter plan would end first even where it is the slower one.
  const bool choseSpeed = page().has(setting::kPace.name) || page().has(setting::kSpeed.name);
  if (with == Comparison::With::objective && !choseSpeed) change(setting::kPace.name, "60");
  change(setting::kCompare.name, choicesOf(setting::kCompare)[std::to_underlying(with)]);
}

void Player::enterComparison(Comparison::With with, const Settings& link, const Count& step) {
  endComparison();
  if (with == Comparison::With::none) return;
  if (!helpAllowed()) reject("An exercise gives no help until it is solved.");
  if (with == Comparison::With::solver && !hasOwnSteps())
    reject("There are no moves to compare with the solver's yet. Try the task, or check a list.");
  const auto other =
      with == Comparison::With::objective ? Comparison::withOtherObjective(task()) : task().shared_from_this();
  Texts remarks;
  Solution linked = readBest(*other, link, remarks, setting::kOther);
  if (!remarks.empty()) notify(Tone::warning, sentences(remarks));

  setEditing(std::nullopt);
  // Whoever watches the solver goes on seeing its best plan.
  if (stateAs<Watching>(now_.state) != nullptr) seek(0);
  settle();
  now_.comparison = std::make_shared<Comparison>(engine_, with, *other, budget(), std::move(linked), step);
  now_.page.set(setting::kCompare.name, choicesOf(setting::kCompare)[std::to_underlying(with)]);
  followComparison();
}

void Player::endComparison() {
  now_.comparison = nullptr;
  now_.page.erase(setting::kCompare.name);
}

void Player::followComparison() {
  if (comparison() == nullptr) return;
  comparison()->update(timeline_.sharedPlan(), search(), page().has(setting::kPace.name) && task().craneAtStart());
  comparison()->timeline().takeSpeedOf(timeline_);
}

}  // namespace stackyard
