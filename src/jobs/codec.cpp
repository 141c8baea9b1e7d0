#include "jobs/codec.hpp"

#include <utility>

#include "core/error.hpp"
#include "core/simulator.hpp"
#include "formats/packed_plan.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard {
namespace {

std::vector<Note> notesFrom(const Message& message) {
  std::vector<Note> notes;
  for (const Message& item : message.items()) {
    Note& note = notes.emplace_back(textFrom(item["title"]), textFrom(item["text"]));
    for (const Message& row : item["table"].items()) note.table.push_back(textsFrom(row));
  }
  return notes;
}

}  // namespace

Message toMessage(const Text& text) {
  if (text.kind() == Text::Kind::verbatim) return Message(text.source());
  return Message()
      .set("kind", int{std::to_underlying(text.kind())})
      .set("source", text.source())
      .set("arguments", toMessage(text.arguments()));
}

Text textFrom(const Message& message) {
  if (message.kind() == Message::Kind::text) return verbatim(message.text());
  return {static_cast<Text::Kind>(message["kind"].integer()), message["source"].text(),
          textsFrom(message["arguments"])};
}

Message toMessage(std::span<const Text> texts) {
  Message list(Message::Kind::list);
  for (const Text& text : texts) list.push(toMessage(text));
  return list;
}

Texts textsFrom(const Message& message) {
  Texts texts;
  for (const Message& item : message.items()) texts.push_back(textFrom(item));
  return texts;
}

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
    for (const auto& row : note.table) table.push(toMessage(row));
    list.push(
        Message().set("title", toMessage(note.title)).set("text", toMessage(note.text)).set("table", std::move(table)));
  }
  return list;
}

Message toMessage(const Puzzle& puzzle, const Solution& solution) {
  Message message;
  message.set("lowerBound", solution.lowerBound)
      .set("method", solution.method)
      .set("remark", toMessage(solution.remark));
  message.flag("unsolvable", solution.unsolvable).flag("beyondSearch", solution.beyondSearch);
  if (solution.resource) message.set("resource", *solution.resource).set("leastResource", *solution.leastResource);
  if (const auto& bound = solution.timeBound) {
    message.set("timeBound", bound->amount);
    if (bound->resource) message.set("leastLeft", *bound->resource);
  }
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
                    .remark = textFrom(message["remark"]),
                    .notes = notesFrom(message["notes"])};
  if (message.has("resource")) {
    solution.resource = message["resource"].integer();
    solution.leastResource = message["leastResource"].integer();
  }
  if (message.has("timeBound")) {
    solution.timeBound = Cost{.amount = message["timeBound"].count()};
    if (message.has("leastLeft")) solution.timeBound->resource = message["leastLeft"].integer();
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
