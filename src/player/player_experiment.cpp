// The player's part in the classroom experiment.

#include <random>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "player/player.hpp"

namespace stackyard {

Experiment Player::newExperiment() const {
  // Without a seed each participant draws one, so that a class meets the tasks in all six orders.
  const unsigned drawn = std::random_device()() % 1'000'000'000;
  const std::uint64_t seed = page().has(setting::kSeed.name) ? page().wideInteger(setting::kSeed) : drawn;
  return {seed, concat("p", drawn)};
}

void Player::advanceExperiment() {
  auto* state = std::get_if<Experimenting>(&now_.state);
  if (state == nullptr || state->experiment.phase() == Experiment::Phase::results) return;
  state->experiment.advance(puzzle(), *state->attempt);
  state->attempt = state->attempt->restarted();
}

bool Player::addResults(std::string_view fileName, std::string_view bytes) {
  std::vector<Trial> trials;
  try {
    trials = trialsOf(readTrialRows(bytes));
  } catch (const InputError& error) {
    notify(Tone::bad, sentences({tr("{file} wasn't added.", inQuotes(fileName)), error.text()}));
    return false;
  }
  if (experiment() == nullptr) loadPuzzle({{setting::kMode.name, "experiment"}});
  std::get<Experimenting>(now_.state).experiment.include(trials);
  return true;
}

}  // namespace stackyard
