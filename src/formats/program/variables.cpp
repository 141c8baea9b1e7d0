#include "formats/program/variables.hpp"

#include <algorithm>
#include <ranges>

#include "core/characters.hpp"
#include "formats/json.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/list.hpp"

namespace stackyard::program {
namespace {

template <class Items, class Write>
std::string jsonList(const Items& items, const Write& write) {
  std::vector<std::string> parts;
  parts.reserve(std::size(items));
  for (const auto& item : items) parts.push_back(write(item));
  return concat("[", join(parts, ","), "]");
}

/// A number or a truth value where the text spells one.
std::string jsonValue(std::string_view text) {
  const auto number = parseInteger(text);
  return (number && concat(*number) == text) || text == "true" || text == "false" ? std::string(text)
                                                                                  : quotedJson(text);
}

class Variables {
 public:
  explicit Variables(const Puzzle& puzzle) : puzzle_(puzzle) {
    JsonObject task;
    for (const auto& [name, value] : puzzle.effectiveSettings()) task.addJson(name, jsonValue(value));
    all_.add("puzzle", puzzle.family().name).addJson("task", task.text());
  }

  std::string write(const hanoi::Hanoi& towers) {
    all_.addNumber("discs", towers.discs()).addJson("pegs", names(towers.start().size()));
    return withStacks(towers.start());
  }

  std::string write(const bay::BayPuzzle& bay) {
    all_.addNumber("tiers", bay.tiers());
    return withStacks(bay.givenStart());
  }

  std::string write(const shunt::Shunt& shunt) {
    const shunt::Yard& yard = shunt.yard();
    all_.addJson("sidings", jsonList(yard.sidings, [](int wagons) { return concat(wagons); }));
    all_.addNumber("headshunt", yard.headshunt);
    withStacks({shunt.start().begin(), shunt.start().end() - 1});
    const auto wanted = [this](const std::optional<Stack>& stack) { return stack ? items(*stack) : "null"; };
    return all_.addJson("goal", jsonList(yard.goal, wanted)).text();
  }

  std::string write(const pile::Pile& pile) {
    for (const Side side : {Side::start, Side::goal}) {
      const pile::Stacking& stacking = pile.task().pile(side);
      const auto name = [&pile](Item element) { return quotedJson(pile.task().name(element)); };
      JsonObject supports;
      for (const Item element : stacking.bottomUp) {
        supports.addJson(pile.task().name(element), jsonList(stacking.supports[element], name));
      }
      all_.addJson(side == Side::start ? "start" : "goal", supports.text());
    }
    return all_.text();
  }

 private:
  static std::string names(std::size_t stacks) {
    return jsonList(std::views::iota(0, static_cast<int>(stacks)),
                    [](int stack) { return quotedJson(letterName(stack)); });
  }

  [[nodiscard]] std::string items(const Stack& stack) const {
    return jsonList(stack, [this](Item item) { return jsonValue(puzzle_.itemName(item)); });
  }

  std::string withStacks(const Position& start) {
    const auto stacks = [this](const Position& position) {
      return jsonList(position, [this](const Stack& stack) { return items(stack); });
    };
    all_.addJson("stacks", names(start.size())).addJson("start", stacks(start));
    return all_.addJson("goal", puzzle_.goal().transform(stacks).value_or("null")).text();
  }

  const Puzzle& puzzle_;
  JsonObject all_;
};

}  // namespace

std::string variablesFor(const Puzzle& puzzle) {
  return visitKind(puzzle, [&puzzle](const auto& kind) { return Variables(puzzle).write(kind); }, PuzzleKinds{});
}

}  // namespace stackyard::program
