#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "player/call_trace.hpp"

namespace stackyard {

/// A trace that was written down as a program ran. It may end anywhere, and any order of events is safe.
/// Each `step` tells how many steps have been made by then, and counts as no less than the one before.
class RecordedTrace final : public CallTrace {
 public:
  /// The program's top level is the outermost call, under this name.
  explicit RecordedTrace(std::string_view topLevel);

  void addCall(std::string_view name, std::string_view arguments, int line, int calledAt, int step);
  /// From the innermost call. After the top level's return, nothing more is recorded.
  void addReturn(int step);
  /// It is a move if the steps have grown.
  void addLine(int line, int step);

  [[nodiscard]] Count size() const override { return events_.size(); }
  [[nodiscard]] int depth() const override { return static_cast<int>(levels_.size()); }
  [[nodiscard]] Call outermost() const override { return callAt(0, 0); }
  [[nodiscard]] std::optional<Call> innerCall(const Call& caller, const Count& event) const override;
  [[nodiscard]] Count eventOfStep(const Count& step) const override;
  /// Those that the call moves.
  [[nodiscard]] std::vector<Item> itemsOf(const Call& call, const Plan& plan) const override;

 private:
  struct Event {
    int line = 0;
    int step = 0;
  };
  struct Record {
    int firstEvent = 0;
    int lastEvent = 0;
    int calledAt = 0;
    /// Where its name begins in `texts_`. Its arguments follow.
    std::size_t text = 0;
    std::size_t nameSize = 0;
    std::size_t argumentsSize = 0;
  };

  [[nodiscard]] CallEvent ownEvent(const Call& call, const Count& event) const override;
  [[nodiscard]] Call callAt(int depth, int index) const;

  std::vector<Event> events_;
  /// The calls of each depth, in order.
  std::vector<std::vector<Record>> levels_;
  std::string texts_;
  /// How many calls are under way.
  std::size_t open_ = 0;
};

}  // namespace stackyard
