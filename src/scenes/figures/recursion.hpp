#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/puzzle.hpp"
#include "player/call_trace.hpp"
#include "player/timeline.hpp"

/// The recursions behind the classic, relaxed and Frame–Stewart plans.
namespace stackyard::figures {

enum class Procedure : std::uint8_t { hanoi, stewart, relaxed, shuffle, unshuffle, pour };

/// A procedure with its arguments.
struct Invocation {
  Procedure procedure = Procedure::hanoi;
  int discs = 0;
  /// The letters of the pegs: from, to, and then the spare ones.
  std::string pegs;

  /// Of a call that a `RecursionTrace` has handed out.
  static Invocation of(const Call& call);
  [[nodiscard]] std::string_view name() const;
  /// "3, A, C, B", with these quotation marks around each peg. Frame–Stewart's spare pegs are one string.
  [[nodiscard]] std::string arguments(std::string_view quote = "", std::string_view stringQuote = "") const;
};

/// The call that makes the whole of the solution's plan, if that is one of the three.
std::optional<Invocation> recursionOf(const Puzzle& puzzle, const Solution& solution);

/// The run of a recursion, worked out from the sizes of its calls, so that nothing is stored.
class RecursionTrace final : public CallTrace {
 public:
  /// `statements` is `Program::statements` of its program.
  RecursionTrace(Invocation whole, std::vector<int> statements)
      : whole_(std::move(whole)), lines_(std::move(statements)) {}

  [[nodiscard]] Count size() const override { return outermost().lastEvent + 1; }
  [[nodiscard]] int depth() const override;
  [[nodiscard]] Call outermost() const override;
  [[nodiscard]] std::optional<Call> innerCall(const Call& caller, const Count& event) const override;
  [[nodiscard]] Count eventOfStep(const Count& step) const override;
  /// The call's sub-tower.
  [[nodiscard]] std::vector<Item> itemsOf(const Call& call, const Plan& plan) const override;

 private:
  [[nodiscard]] CallEvent ownEvent(const Call& call, const Count& event) const override;
  [[nodiscard]] Call callOf(const Invocation& invocation, Count firstEvent, Count stepsBefore) const;

  Invocation whole_;
  std::vector<int> lines_;
};

/// The move of `plan` that leads to the timeline's position, whoever made the moves there; nothing if none does.
std::optional<Count> moveOn(const Plan& plan, const Timeline& timeline);

/// For a timeline that has strayed from `plan`: the move after which it did, or one of them.
Count moveLeftAt(const Plan& plan, const Timeline& timeline);

}  // namespace stackyard::figures
