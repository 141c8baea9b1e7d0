// Opening a pile from its settings, and the gallery.
#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/notation.hpp"
#include "core/random.hpp"
#include "puzzles/pile/pile.hpp"

namespace stackyard::pile {
namespace {

constexpr int kUsualElements = 12;

constexpr std::string_view kBridgeDelivery =
    "deck-1,pier-W,beam-1/deck-1,cap,beam-1/deck-2,pier-E,beam-2,rail/deck-2,pier-M,beam-2";
constexpr std::string_view kBridge = "pier-W,beam-1,deck-1,rail/pier-M,cap,beam-1/cap,beam-2,deck-2,rail/pier-E,beam-2";

constexpr std::array kExamples{
    Example{.title = phrase("A precast bridge"),
            .why = phrase("The parts came stacked to suit the lorry, not the crane."),
            .link = "puzzle=pile"},
    Example{.title = phrase("Loading a ship"),
            .why = phrase("Cargo goes from the quay into the stowage plan; a spare place saves a lift."),
            .link = "puzzle=pile&start=paper,cement,wine/steel,sand,timber,rice/tea,ore,toys/salt,fruit,pipes"
                    "&goal=ore,timber,tea/steel,timber,rice/cement,pipes,wine/salt,pipes,toys/sand,paper,fruit"},
    Example{.title = phrase("Patience"),
            .why = phrase("Build each suit from its ace, with the places as free cells."),
            .link = "puzzle=pile&view=cards"
                    "&start=5H,3S,4D,7H/6D,AS,3H,2S/AC,3C,7D,6C/7C,AH,4H,4C/7S,2C,2H,4S/6S,3D,AD,6H/5S,5D,2D,5C"
                    "&goal=AS,2S,3S,4S,5S,6S,7S/AH,2H,3H,4H,5H,6H,7H/AD,2D,3D,4D,5D,6D,7D/AC,2C,3C,4C,5C,6C,7C"},
    Example{.title = phrase("A pile and its inverse"),
            .why = phrase("Whatever comes off the top is needed next, so nothing is parked."),
            .link = "puzzle=pile&start=a,d,f/b,d/b,e,f/c,e&goal=f,d,a/d,b/f,e,b/e,c"},
    Example{.title = phrase("The same stack again"),
            .why = phrase("The bottom is needed first, so n elements need n − 1 places."),
            .link = "puzzle=pile&start=a,b,c,d,e,f&goal=a,b,c,d,e,f"},
};

constexpr std::array kViewLabels{phrase("Slabs"), phrase("Cards"), phrase("Graphs"), phrase("Union")};
constexpr std::array kSettings{&kPlaces, &kElements};

/// The elements in random order, each resting on up to two of the five before it.
EditablePile randomPile(int elements, Random& random) {
  constexpr int kReach = 5;
  constexpr int kLetters = 26;
  std::vector<int> order(elements);
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  EditablePile editable;
  for (const int number : order) {
    const Item upper = editable.add(elements <= kLetters ? lowercase(letterName(number)) : concat(number + 1));
    const int supports = std::min(upper, random.between(0, 2));
    while (editable.supports(upper).size() < supports)
      editable.lay(upper, upper - random.between(1, std::min(upper, kReach)));
  }
  return editable;
}

EditablePile readPile(const Settings& given, std::string_view name, Settings& kept) {
  if (!given.has(name)) {
    reject(
        "A pile needs both start and goal, but {setting} is missing. One file can hold both: as two digraphs, or as a "
        "table with the heads upper, lower and pile.",
        name);
  }
  const std::vector<NamedStack> chains = readStacks(given.raw(name), name);
  EditablePile pile = EditablePile::fromChains(chains);
  // Element numbers follow the order of the chains, so that order is kept.
  kept.set(name, writeStacks(chains));
  return pile;
}

/// Reads the task, and copies the settings that give it to `kept`.
std::shared_ptr<const Task> openTask(const Settings& given, Settings& kept) {
  using setting::kGoal, setting::kSeed, setting::kStart;
  const int elements = given.has(kElements.name) ? given.integer(kElements) : kUsualElements;
  if (given.has(kStart.name) || given.has(kGoal.name)) {
    const EditablePile start = readPile(given, kStart.name, kept);
    auto task = std::make_shared<Task>(start, readPile(given, kGoal.name, kept));
    if (given.has(kElements.name) && elements != task->size()) {
      reject("The setting {name} is {value}, but start has {things}.", kElements.name, elements,
             counted(task->size(), kElementNoun));
    }
    return task;
  }
  if (!given.has(kSeed.name) && !given.has(kElements.name)) {
    return std::make_shared<Task>(EditablePile::fromChains(kBridgeDelivery, kStart.name),
                                  EditablePile::fromChains(kBridge, kGoal.name));
  }

  if (elements != kUsualElements) kept.set(kElements.name, concat(elements));
  kept.set(kSeed.name, concat(given.wideInteger(kSeed)));
  Random random(given.wideInteger(kSeed));
  const EditablePile start = randomPile(elements, random);
  return std::make_shared<Task>(start, randomPile(elements, random));
}

std::shared_ptr<const Puzzle> open(const Settings& given) {
  Settings kept;
  auto task = openTask(given, kept);
  if (given.has(kPlaces.name)) kept.set(kPlaces.name, given.text(kPlaces));
  return std::make_shared<Pile>(std::move(kept), std::move(task));
}

}  // namespace

constinit const Family Pile::kFamily{.name = "pile",
                                     .title = phrase("Pile problem"),
                                     .shortTitle = phrasec("short title", "Piles"),
                                     .itemNoun = kElementNoun,
                                     .stackNoun = kPileNoun,
                                     .views = "slabs,cards,graphs,union",
                                     .viewLabels = kViewLabels,
                                     .settings = kSettings,
                                     .resource = kPlaces.name,
                                     .examples = kExamples,
                                     .open = open};

Settings Pile::effectiveSettings() const {
  Settings all = settings_;
  all.erase(setting::kSeed.name);
  if (!all.has(setting::kStart.name)) {
    all.set(setting::kStart.name, task_->editable(Side::start).chains());
    all.set(setting::kGoal.name, task_->editable(Side::goal).chains());
  }
  all.set(kElements.name, concat(task_->size()));
  return all;
}

}  // namespace stackyard::pile
