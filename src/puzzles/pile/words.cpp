// A pile's names, rules and explanations, and its steps as text.
#include <algorithm>
#include <array>

#include "core/characters.hpp"
#include "core/text.hpp"
#include "puzzles/pile/conflicts.hpp"
#include "puzzles/pile/pile.hpp"

namespace stackyard::pile {
namespace {

constexpr std::string_view kBuildWord = "goal";
constexpr std::string_view kParkWord = "aux";
constexpr std::string_view kHexDigits = "0123456789abcdef";

/// The name as it is, or as a JSON string where it wouldn't survive a line of text.
std::string onOneLine(std::string_view name) {
  if (trim(name) == name && !name.starts_with('"') && std::ranges::none_of(name, isControl)) return std::string(name);
  std::string text = "\"";
  for (const char byte : name) {
    if (byte == '\n') {
      text += "\\n";
    } else if (isControl(byte)) {
      text += concat("\\u00", kHexDigits[byte / 16], kHexDigits[byte % 16]);
    } else {
      text += concat(byte == '"' || byte == '\\' ? "\\" : "", byte);
    }
  }
  return text + '"';
}

Item findWritten(const Task& task, std::string_view text) {
  if (!text.starts_with('"')) return task.find(text);
  for (Item element = 0; element < task.size(); ++element) {
    if (onOneLine(task.name(element)) == text) return element;
  }
  const Item literal = task.find(text);
  return literal == kUnstated && text.ends_with('"') ? task.find(text.substr(1, text.size() - 2)) : literal;
}

Note parkingNote(const Task& task, const Conflicts& conflicts, const Position& position) {
  constexpr std::size_t kMostRows = 8;
  ElementSet onStart(task.size(), position[kOnStart]);
  ElementSet counted(task.size());
  const int parkings = conflicts.leastParkings(onStart, &counted);
  const std::size_t unbuilt = position[kOnStart].size() + position[kParked].size();
  Note note{
      .title = tr("Lower bound on the steps"),
      .text = sentences({trn("At least {count} step: {builds} to build and {parkings} to park.",
                             "At least {count} steps: {builds} to build and {parkings} to park.", unbuilt + parkings,
                             readable(unbuilt), readable(parkings)),
                         // TRANSLATORS: Gs and Gf are the symbols for the start pile and the final pile as graphs.
                         parkings == 0 ? tr("What is left of Gs and the inverse of Gf have no cycle together.")
                                       : tr("Each cycle in the union of Gs and the inverse of Gf forces a parking."),
                         tr("Gs is the start pile as a graph, and Gf the final pile.")}),
      .items = counted.members()};
  if (parkings > 0) {
    note.text = sentences(
        {note.text, trn("The count rests on {count} element, and at least {parkings} must be parked.",
                        "The count rests on {count} elements, and at least {parkings} of them must be parked.",
                        note.items.size(), readable(parkings))});
  }
  onStart &= conflicts.forced();
  for (const Item element : onStart.members()) {
    if (note.table.empty()) note.table.push_back({tr("Must be parked"), tr("In both piles above")});
    if (note.table.size() > kMostRows) break;
    const Item lower = task.start().below[element].firstShared(task.goal().below[element]);
    note.table.push_back({verbatim(onOneLine(task.name(element))), verbatim(onOneLine(task.name(lower)))});
  }
  return note;
}

}  // namespace

Text Pile::stackInWords(int stack) const {
  constexpr std::array kNames{phrase("the start pile"), phrase("a place"), phrase("the final pile")};
  return stack >= kOnStart && stack <= kBuilt ? kNames[stack] : phrase("nowhere");
}

std::string Pile::itemName(Item item) const { return isElement(item) ? task_->name(item) : "?"; }

Text Pile::describe(const Move& move) const {
  const std::string name = onOneLine(itemName(move.item));
  if (move.from == kOnStart && move.to == kParked) return tr("{element} from the start pile to a place", name);
  if (move.from == kOnStart && move.to == kBuilt) return tr("{element} from the start pile to the final pile", name);
  if (move.from == kParked && move.to == kBuilt) return tr("{element} from its place to the final pile", name);
  if (move.from == kUnstated) return tr("{element} to {target}", name, stackInWords(move.to));
  if (move.from == kParked) return tr("{element} from its place to {target}", name, stackInWords(move.to));
  return message(kMoveInWords, {name, stackInWords(move.from), stackInWords(move.to)});
}

Texts Pile::rulesInWords() const {
  return {tr("Take the start pile apart and build the final pile from its elements."),
          tr("Only an element with nothing on it can be lifted."),
          tr("An element can be built once everything that it rests on in the final pile is there."),
          places_ ? trn("Until then it can wait in a place of its own; there is {count} place.",
                        "Until then it can wait in a place of its own; there are {count} places.", *places_)
                  : tr("Until then it can wait in a place of its own; use as few places as you can."),
          tr("Nothing moves back.")};
}

Texts Pile::briefing() const {
  // It takes the place of the first two rules.
  Texts all = rulesInWords();
  all.erase(all.begin());
  all.front() =
      tr("Build the final pile from the start pile, lifting only free elements and parking as few as you can.");
  return all;
}

Text Pile::explainSetting(const Setting& row) const {
  if (&row != &kPlaces) return {};
  return places_ ? tr("Each place holds one waiting element.") : tr("The solver finds the fewest places that will do.");
}

std::vector<Note> Pile::explain(const Position& position) const {
  if (isGoal(position)) return {};
  const Conflicts conflicts(*task_);
  std::vector<Note> notes{parkingNote(*task_, conflicts, position)};
  const ElementSet removed = removedIn(*task_, position);
  const auto bound = conflicts.leastPlaces(removed, ElementSet(task_->size(), position[kBuilt]));
  if (bound.element != kUnstated) {
    notes.push_back({.title = tr("Lower bound on the places"),
                     .text = trn("At least {count} place: by the time that {element} is built, that many of the "
                                 "elements above it in the final pile have left the start pile.",
                                 "At least {count} places: by the time that {element} is built, that many of the "
                                 "elements above it in the final pile have left the start pile.",
                                 bound.places, inQuotes(task_->name(bound.element))),
                     .items = conflicts.waitingFor(bound.element, removed).members()});
  }
  return notes;
}

std::string Pile::writePair(const Move& move) const {
  return concat(move.to == kParked ? kParkWord : kBuildWord, " ", onOneLine(itemName(move.item)));
}

std::optional<Move> Pile::readPair(std::string_view text) const {
  text = trim(text);
  const std::size_t gap = text.find_first_of(" \t");
  if (gap == std::string_view::npos) return std::nullopt;
  const std::string word = lowercase(text.substr(0, gap));
  if (word != kBuildWord && word != kParkWord) return std::nullopt;
  const Item element = findWritten(*task_, trim(text.substr(gap)));
  if (element == kUnstated) return std::nullopt;
  return Move{.to = word == kParkWord ? kParked : kBuilt, .item = element};
}

}  // namespace stackyard::pile
