#pragma once

#include "core/puzzle.hpp"
#include "jobs/message.hpp"

/// The core's values as messages.
namespace stackyard {

/// Unrendered, so that the receiver chooses the language. A plain string, as from JavaScript, is a verbatim text.
Message toMessage(const Text& text);
Text textFrom(const Message& message);

Message toMessage(std::span<const Text> texts);
Texts textsFrom(const Message& message);

Message toMessage(const Position& position);
Position positionFrom(const Message& message);

Message toMessage(const Move& move);
Move moveFrom(const Message& message);

Message toMessage(std::span<const Note> notes);

/// A plan by formula is left for the receiver to construct again.
Message toMessage(const Puzzle& puzzle, const Solution& solution);
/// A listed plan is replayed, so even the solver's own word passes the receiver's simulator.
Solution solutionFrom(const Puzzle& puzzle, const Message& message);

}  // namespace stackyard
