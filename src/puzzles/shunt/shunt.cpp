// The rules of shunting, and their wording.
#include "puzzles/shunt/shunt.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "puzzles/shunt/bound.hpp"

namespace stackyard::shunt {

Shunt::Shunt(Settings settings, Yard yard, Position start)
    : settings_(std::move(settings)), yard_(std::move(yard)), start_(std::move(start)) {}

int Shunt::sidingOf(const Move& move) const {
  return move.from == yard_.sidingCount() && move.to != kUnstated ? move.to : move.from;
}

std::shared_ptr<const Puzzle> Shunt::startingAt(const Position& position) const {
  return std::make_shared<Shunt>(settings_, yard_, position);
}

Solution Shunt::construct() const {
  if (auto reason = lackOfRoom(yard_, start_)) {
    return {.method = "counting", .unsolvable = true, .remark = *std::move(reason)};
  }
  return {.lowerBound = boundFrom(yard_, start_).steps()};
}

std::vector<Step> Shunt::legalSteps(const Position& position, std::size_t most) const {
  std::vector<Step> steps;
  for (int siding = 0; siding < yard_.sidingCount(); ++siding) {
    const Yard::Loads loads = yard_.loadsAfter(siding, position);
    for (int load = loads.least; load <= loads.most && steps.size() < most; ++load) {
      Position after = position;
      const Move move = visit(after, siding, load);
      if (move.item != kUnstated) steps.push_back({move});
    }
  }
  return steps;
}

std::optional<Refusal> Shunt::judgeTracks(const Move& move) const {
  const int siding = sidingOf(move);
  if (siding == kUnstated || siding == yard_.sidingCount()) {
    return Refusal{.rule = "no-siding",
                   .sentence = concat("A step is a visit to a siding, and the yard has ",
                                      counted(yard_.sidingCount(), "siding"), "."),
                   .move = move};
  }
  if (siding == move.from && move.to != kUnstated && move.to != yard_.sidingCount()) {
    return Refusal{.rule = "via-headshunt",
                   .sentence = "Wagons can't go straight to a siding: the engine first draws them into the headshunt.",
                   .move = move};
  }
  return std::nullopt;
}

std::optional<Refusal> Shunt::judgeLoad(const Position& position, const Move& move, int load) const {
  const int siding = sidingOf(move);
  const Yard::Loads loads = yard_.loadsAfter(siding, position);
  const auto refuse = [&move](std::string_view rule, std::string sentence) {
    return Refusal{.rule = rule, .sentence = std::move(sentence), .move = move};
  };
  if (load > yard_.headshunt) {
    return refuse("headshunt-full",
                  concat("The headshunt holds only ", counted(yard_.headshunt, "wagon"), " besides the engine."));
  }
  if (load > loads.most || load < 0) {
    return refuse("too-few-wagons", concat("In ", sidingName(siding), " the engine can draw back at most ",
                                           counted(loads.most, "wagon"), "."));
  }
  if (load < loads.least) {
    return refuse("siding-full", concat(capitalized(sidingName(siding)), " holds only ",
                                        counted(yard_.sidings[siding], "wagon"), "."));
  }
  return std::nullopt;
}

std::optional<Refusal> Shunt::apply(Position& position, std::span<Move> step) const {
  Move& move = step.front();
  if (auto refusal = judgeTracks(move)) return refusal;
  int load = move.load;
  if (move.item != kUnstated || load == kUnstated) {
    const bool drops = move.from == yard_.sidingCount();
    const Stack& track = position[move.from];
    // A move that states neither wagon nor load takes the one wagon nearest the points.
    const auto wagon = move.item != kUnstated   ? std::ranges::find(track, move.item)
                       : drops || track.empty() ? track.begin()
                                                : track.end() - 1;
    if (wagon == track.end()) {
      return Refusal{.rule = "not-there",
                     .sentence = concat("There is no such wagon in ", stackName(move.from), "."),
                     .move = move};
    }
    load = static_cast<int>(track.end() - wagon) + (drops ? -1 : static_cast<int>(position.back().size()));
  }
  if (auto refusal = judgeLoad(position, move, load)) return refusal;
  move = visit(position, sidingOf(move), load);
  return std::nullopt;
}

std::string Shunt::stackName(int stack) const {
  return stack == yard_.sidingCount() ? "the headshunt" : sidingName(stack);
}

std::string Shunt::itemName(Item item) const {
  return item >= 0 && item < yard_.wagonCount() ? yard_.names[item] : "?";
}

std::string Shunt::describe(const Move& move) const {
  const std::string siding = sidingName(sidingOf(move));
  const std::string load = move.load == kUnstated ? ""
                           : move.load == 0       ? ", coming back with none"
                                                  : concat(", coming back with ", counted(move.load, "wagon"));
  if (move.item == kUnstated) return concat("visit ", siding, load);
  const bool drops = move.from == yard_.sidingCount();
  return concat(drops ? "push into " : "pull from ", siding, " up to wagon ", itemName(move.item), load);
}

std::vector<std::string> Shunt::rulesInWords() const {
  std::vector<std::string> capacities;
  std::vector<std::string> wishes;
  for (int siding = 0; siding < yard_.sidingCount(); ++siding) {
    capacities.push_back(concat(yard_.sidings[siding]));
    if (!yard_.goal[siding]) continue;
    std::vector<std::string> names;
    for (const Item wagon : *yard_.goal[siding]) names.push_back(yard_.names[wagon]);
    wishes.push_back(concat(sidingName(siding), names.empty() ? " empty" : " holding ", join(names, ", ")));
  }
  wishes.emplace_back("the headshunt empty");
  return {concat("Finish with ", join(wishes, "; "), ". Wagons are listed from the buffer stop."),
          "In one step the engine visits a siding, couples up, and draws back any number of wagons from its own end.",
          concat("The sidings have room for ", listInWords(capacities), ", and the headshunt for ",
                 counted(yard_.headshunt, "wagon"), " besides the engine.")};
}

std::vector<Note> Shunt::explain(const Position& position) const {
  if (isGoal(position) || lackOfRoom(yard_, position)) return {};
  const Bound bound = boundFrom(yard_, position);
  return {{.title = "Lower bound",
           .text = concat("At least ", counted(bound.steps(), "step"),
                          ". A visit either pulls or pushes, and it makes at most one of the goal's couplings."),
           .table = {{"Still needed", "At least"},
                     {"Pulls", readable(bound.pulls)},
                     {"Pushes", readable(bound.drops)},
                     {"Couplings", readable(bound.joins)}}}};
}

}  // namespace stackyard::shunt
