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
  const int parkings = conflicts.leastParkings(onStart);
  const std::size_t unbuilt = position[kOnStart].size() + position[kParked].size();
  Note note{.title = "Lower bound on the steps",
            .text = concat("At least ", counted(unbuilt + parkings, "step"), ": ", readable(unbuilt), " to build and ",
                           readable(parkings), " to park. ",
                           parkings == 0 ? "What is left of Gs and the inverse of Gf have no cycle together."
                                         : "Each cycle in the union of Gs and the inverse of Gf forces a parking.")};
  onStart &= conflicts.forced();
  for (const Item element : onStart.members()) {
    if (note.table.empty()) note.table.push_back({"Must be parked", "In both piles above"});
    if (note.table.size() > kMostRows) break;
    const Item lower = task.start().below[element].firstShared(task.goal().below[element]);
    note.table.push_back({onOneLine(task.name(element)), onOneLine(task.name(lower))});
  }
  return note;
}

}  // namespace

std::string Pile::stackName(int stack) const {
  constexpr std::array kNames{"the start pile", "a place", "the final pile"};
  return stack >= kOnStart && stack <= kBuilt ? kNames[stack] : "nowhere";
}

std::string Pile::itemName(Item item) const { return isElement(item) ? task_->name(item) : "?"; }

std::string Pile::describe(const Move& move) const {
  const std::string source = move.from == kParked ? "its place" : stackName(move.from);
  return concat(onOneLine(itemName(move.item)), move.from == kUnstated ? "" : " from " + source, " to ",
                stackName(move.to));
}

std::vector<std::string> Pile::rulesInWords() const {
  return {"Take the start pile apart and build the final pile from its elements.",
          "Only an element with nothing on it can be lifted.",
          "An element can be built once everything that it rests on in the final pile is there.",
          places_ ? concat("Until then it can wait in a place of its own; there ", *places_ == 1 ? "is " : "are ",
                           counted(*places_, "place"), ".")
                  : "Until then it can wait in a place of its own; use as few places as you can.",
          "Nothing moves back."};
}

std::vector<Note> Pile::explain(const Position& position) const {
  if (isGoal(position)) return {};
  const Conflicts conflicts(*task_);
  std::vector<Note> notes{parkingNote(*task_, conflicts, position)};
  const auto bound = conflicts.leastPlaces(removedIn(*task_, position), ElementSet(task_->size(), position[kBuilt]));
  if (bound.element != kUnstated) {
    notes.push_back({.title = "Lower bound on the places",
                     .text = concat("At least ", counted(bound.places, "place"), ": by the time that ",
                                    inQuotes(task_->name(bound.element)),
                                    " is built, that many of the elements above it in the final pile have left the "
                                    "start pile.")});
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
