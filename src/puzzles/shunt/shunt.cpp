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
  return {.lowerBound = boundFrom(yard_, start_).steps(), .method = "counting"};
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
    return Refusal{
        .rule = "no-siding",
        .sentence = trn("A step is a visit to a siding, and the yard has {count} siding.",
                        "A step is a visit to a siding, and the yard has {count} sidings.", yard_.sidingCount()),
        .move = move};
  }
  if (siding == move.from && move.to != kUnstated && move.to != yard_.sidingCount()) {
    return Refusal{
        .rule = "via-headshunt",
        .sentence = tr("Wagons can't go straight to a siding: the engine first draws them into the headshunt."),
        .move = move};
  }
  return std::nullopt;
}

std::optional<Refusal> Shunt::judgeLoad(const Position& position, const Move& move, int load) const {
  const int siding = sidingOf(move);
  const Yard::Loads loads = yard_.loadsAfter(siding, position);
  const auto refuse = [&move](std::string_view rule, Text sentence) {
    return Refusal{.rule = rule, .sentence = std::move(sentence), .move = move};
  };
  if (load > yard_.headshunt) {
    return refuse("headshunt-full",
                  trn("The headshunt holds only {count} wagon besides the engine.",
                      "The headshunt holds only {count} wagons besides the engine.", yard_.headshunt));
  }
  if (load > loads.most || load < 0) {
    return refuse("too-few-wagons", trn("In siding {siding} the engine can draw back at most {count} wagon.",
                                        "In siding {siding} the engine can draw back at most {count} wagons.",
                                        loads.most, letterName(siding)));
  }
  if (load < loads.least) {
    return refuse("siding-full",
                  trn("Siding {siding} holds only {count} wagon.", "Siding {siding} holds only {count} wagons.",
                      yard_.sidings[siding], letterName(siding)));
  }
  return std::nullopt;
}

bool Shunt::loadFitsWagon(const Position& position, const Move& move) const {
  if (move.item < 0 || move.item >= yard_.wagonCount() || move.load > kLongestTrack) return false;
  const Stack& track = position[move.from];
  const std::ptrdiff_t held = std::ssize(position.back());
  const std::ptrdiff_t cut =
      move.from == yard_.sidingCount() ? held - move.load - 1 : std::ssize(track) + held - move.load;
  return cut >= 0 && cut < std::ssize(track) && yard_.alike(track[cut], move.item);
}

std::optional<Refusal> Shunt::apply(Position& position, std::span<Move> step) const {
  Move& move = step.front();
  if (auto refusal = judgeTracks(move)) return refusal;
  int load = move.load;
  if (load == kUnstated || (move.item != kUnstated && !loadFitsWagon(position, move))) {
    const bool drops = move.from == yard_.sidingCount();
    const Stack& track = position[move.from];
    // A move that states neither wagon nor load takes the one wagon nearest the points.
    const auto wagon = move.item != kUnstated   ? std::ranges::find(track, move.item)
                       : drops || track.empty() ? track.begin()
                                                : track.end() - 1;
    if (wagon == track.end()) {
      return Refusal{.rule = "not-there",
                     .sentence = drops ? tr("There is no such wagon in the headshunt.")
                                       : tr("There is no such wagon in siding {siding}.", letterName(move.from)),
                     .move = move};
    }
    load = static_cast<int>(track.end() - wagon) + (drops ? -1 : static_cast<int>(position.back().size()));
  }
  if (auto refusal = judgeLoad(position, move, load)) return refusal;
  move = visit(position, sidingOf(move), load);
  return std::nullopt;
}

Text Shunt::stackInWords(int stack) const {
  return stack == yard_.sidingCount() ? tr("the headshunt") : tr("siding {name}", letterName(stack));
}

std::string Shunt::itemName(Item item) const {
  return item >= 0 && item < yard_.wagonCount() ? yard_.names[item] : "?";
}

Text Shunt::describe(const Move& move) const {
  const std::string siding = letterName(sidingOf(move));
  Text visit = move.item == kUnstated ? tr("visit siding {siding}", siding)
               : move.from == yard_.sidingCount()
                   ? tr("push into siding {siding} up to wagon {wagon}", siding, itemName(move.item))
                   : tr("pull from siding {siding} up to wagon {wagon}", siding, itemName(move.item));
  if (move.load == kUnstated) return visit;
  // TRANSLATORS: {visit} is a clause such as "visit siding A".
  if (move.load == 0) return tr("{visit}, coming back with none", visit);
  return trn("{visit}, coming back with {count} wagon", "{visit}, coming back with {count} wagons", move.load, visit);
}

Texts Shunt::rulesInWords() const {
  Texts capacities;
  Texts wishes;
  for (int siding = 0; siding < yard_.sidingCount(); ++siding) {
    capacities.push_back(verbatim(yard_.sidings[siding]));
    if (!yard_.goal[siding]) continue;
    Texts names;
    for (const Item wagon : *yard_.goal[siding]) names.push_back(verbatim(yard_.names[wagon]));
    // TRANSLATORS: These are the {wishes} of "Finish with {wishes}."
    wishes.push_back(names.empty() ? tr("siding {siding} empty", letterName(siding))
                                   : tr("siding {siding} holding {wagons}", letterName(siding), withCommas(names)));
  }
  wishes.push_back(tr("the headshunt empty"));
  return {
      sentences({tr("Finish with {wishes}. Wagons are listed from the buffer stop.", withSemicolons(wishes)),
                 yard_.hasAlikeWagons() ? tr("Wagons with one name are interchangeable.") : Text()}),
      tr("In one step the engine visits a siding, couples up, and draws back any number of wagons from its own end."),
      trn("The sidings have room for {capacities}, and the headshunt for {count} wagon besides the engine.",
          "The sidings have room for {capacities}, and the headshunt for {count} wagons besides the engine.",
          yard_.headshunt, allOf(capacities))};
}

Texts Shunt::briefing() const {
  Texts all = rulesInWords();
  all.insert(all.begin(), tr("Shunt the wagons into the order of the goal, without overfilling a track."));
  return all;
}

std::vector<Note> Shunt::explain(const Position& position) const {
  if (isGoal(position) || lackOfRoom(yard_, position)) return {};
  const Bound bound = boundFrom(yard_, position);
  return {{.title = tr("Lower bound"),
           .text = sentences({trn("At least {count} step.", "At least {count} steps.", bound.steps()),
                              tr("A visit either pulls or pushes, and it makes at most one of the goal's couplings.")}),
           .table = {{tr("Still needed"), tr("At least")},
                     {tr("Pulls"), readable(bound.pulls)},
                     {tr("Pushes"), readable(bound.drops)},
                     {tr("Couplings"), readable(bound.joins)}}}};
}

}  // namespace stackyard::shunt
