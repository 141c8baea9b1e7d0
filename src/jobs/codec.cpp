#include "jobs/codec.hpp"

#include "core/error.hpp"
#include "core/simulator.hpp"
#include "formats/packed_plan.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard {
namespace {

std::vector<Note> notesFrom(const Message& message) {
  std::vector<Note> notes;
  for (const Message& item : message.items()) {
    Note& note = notes.emplace_back(item["title"].text(), item["text"].text());
    for (const Message& row : item["table"].items()) note.table.push_back(row.texts());
  }
  return notes;
}

}  // namespace

Message toMessage(const Position& position) {
  Message stacks(Message::Kind::list);
  for (const Stack& stack : position) {
    Message items(Message::Kind::list);
    for (const Item item : stack) items.push(Message(concat(item)));
    stacks.push(std::move(items));
  }
  return stacks;
}

Position positionFrom(const Message& message) {
  Position position;
  for (const Message& items : message.items()) {
    Stack& stack = position.emplace_back();
    for (const Message& item : items.items()) stack.push_back(item.integer());
  }
  return position;
}

Message toMessage(const Move& move) {
  return Message().set("from", move.from).set("to", move.to).set("item", move.item).set("load", move.load);
}

Move moveFrom(const Message& message) {
  return {message["from"].integer(), message["to"].integer(), message["item"].integer(), message["load"].integer()};
}

Message toMessage(std::span<const Note> notes) {
  Message list(Message::Kind::list);
  for (const Note& note : notes) {
    Message table(Message::Kind::list);
    for (const auto& row : note.table) table.push(Message(row));
    list.push(Message().set("title", note.title).set("text", note.text).set("table", std::move(table)));
  }
  return list;
}

Message toMessage(const Puzzle& puzzle, const Solution& solution) {
  Message message;
  message.set("lowerBound", solution.lowerBound).set("method", solution.method).set("remark", solution.remark);
  message.flag("unsolvable", solution.unsolvable).flag("beyondSearch", solution.beyondSearch);
  if (solution.resource) message.set("resource", *solution.resource).set("leastResource", *solution.leastResource);
  message.set("notes", toMessage(solution.notes));
  if (const auto* stored = dynamic_cast<const StoredPlan*>(solution.plan.get())) {
    message.set("plan", packPlan(*puzzle.rulesFor(solution), stored->steps()));
  } else {
    message.flag("formula", solution.plan != nullptr);
  }
  return message;
}

Solution solutionFrom(const Puzzle& puzzle, const Message& message) {
  Solution solution{.lowerBound = message["lowerBound"].count(),
                    .method = message["method"].text(),
                    .unsolvable = message.has("unsolvable"),
                    .beyondSearch = message.has("beyondSearch"),
                    .remark = message["remark"].text(),
                    .notes = notesFrom(message["notes"])};
  if (message.has("resource")) {
    solution.resource = message["resource"].integer();
    solution.leastResource = message["leastResource"].integer();
  }
  if (message.has("formula")) solution.plan = puzzle.construct().plan;
  if (message.has("plan")) {
    const auto rules = puzzle.rulesFor(solution);
    const Replay replayed = replay(*rules, unpackPlan(*rules, message["plan"].text()).steps);
    if (!replayed.solves()) reject("The solver sent a plan that doesn't reach the goal.");
    solution.plan = replayed.plan;
  }
  return solution;
}

}  // namespace stackyard
