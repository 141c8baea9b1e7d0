// Opening a yard from its settings, and the gallery.
#include <array>
#include <utility>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "puzzles/shunt/shunt.hpp"
#include "puzzles/shunt/tasks.hpp"

namespace stackyard::shunt {
namespace {

using setting::kGoal;
using setting::kSeed;
using setting::kStart;

constexpr std::array kExamples{
    Example{.title = phrase("The Inglenook"),
            .why = phrase("The classic: make up a train of five from eight wagons, with hardly room to move."),
            .link = "puzzle=shunt&start=7,4/5,3,1/6,2,8&goal=2,6,1,7,8/*/*"},
    Example{.title = phrase("A larger yard"),
            .why = phrase("Two trains at once, from eleven wagons on four sidings."),
            .link = "puzzle=shunt&sidings=5,4,3,3&start=9,2,6/4,11,1/7,10,3/8,5&goal=1,2,3,4/5,6,7/*/*"},
    Example{.title = phrase("Wagons by destination"),
            .why = phrase("Sort a mixed train for three towns. Any wagon for a town will do, which saves steps."),
            .link = "puzzle=shunt&sidings=9,4,4&start=Hull,York,Bath,Hull,Bath,York,Bath,Hull,York//"
                    "&goal=Bath,Bath,Bath,Hull,Hull,Hull,York,York,York//"},
};

constexpr std::array kViewLabels{phrase("Yard")};
constexpr std::array kSettings{&kSidings, &kHeadshunt, &kWagons};

std::shared_ptr<const Puzzle> openGiven(Yard yard, const Settings& given) {
  for (const std::string_view name : {kStart.name, kGoal.name}) {
    if (!given.has(name)) reject("A yard needs both start and goal, but {setting} is missing.", name);
  }
  const Position start = readTask(yard, given.raw(kStart.name), given.raw(kGoal.name));
  if (given.has(kWagons.name) && given.integer(kWagons) != yard.wagonCount()) {
    reject("The setting {name} is {value}, but start has {things}.", kWagons.name, given.integer(kWagons),
           counted(yard.wagonCount(), kWagonNoun));
  }
  return std::make_shared<Shunt>(spellOut(yard, start), yard, start);
}

std::shared_ptr<const Puzzle> open(const Settings& given) {
  Yard yard = readTracks(given);
  if (given.has(kStart.name) || given.has(kGoal.name)) return openGiven(std::move(yard), given);

  Settings kept = trackSettings(yard);
  const int wagons = given.has(kWagons.name) ? given.integer(kWagons) : usualWagons(yard);
  if (wagons != usualWagons(yard)) kept.set(kWagons.name, concat(wagons));
  if (given.has(kSeed.name)) kept.set(kSeed.name, given.text(kSeed));
  const Position start = randomTask(yard, wagons, given.wideInteger(kSeed));
  return std::make_shared<Shunt>(std::move(kept), std::move(yard), start);
}

}  // namespace

constinit const Family Shunt::kFamily{.name = "shunt",
                                      .title = phrase("Shunting yard"),
                                      .shortTitle = phrasec("short title", "Shunting"),
                                      .itemNoun = kWagonNoun,
                                      .stackNoun = kTrackNoun,
                                      .views = "yard",
                                      .viewLabels = kViewLabels,
                                      .settings = kSettings,
                                      .examples = kExamples,
                                      .open = open};

Settings Shunt::effectiveSettings() const {
  Settings all{{kSidings.name, kSidings.fallback}, {kHeadshunt.name, kHeadshunt.fallback}};
  all.set(kWagons.name, concat(yard_.wagonCount()));
  all.merge(spellOut(yard_, start_));
  return all;
}

std::optional<Position> Shunt::goal() const { return sampleGoal(yard_); }

}  // namespace stackyard::shunt
