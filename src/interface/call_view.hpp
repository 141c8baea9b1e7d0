#pragma once

#include <memory>
#include <vector>

#include "interface/context.hpp"
#include "scenes/figures/call_figures.hpp"

namespace stackyard {

/// A trace as a debugger shows it: buttons that step into, over and out, the program with its lit line, the call stack
/// and the call tree. Its place in the trace is the timeline's step and event.
class CallView {
 public:
  /// Call it first, each time that the panel is described. The trace's steps are those of `plan`, or if that is null
  /// the timeline's own.
  void follow(const Player& player, std::shared_ptr<const CallTrace> trace, std::shared_ptr<const Plan> plan = nullptr);

  [[nodiscard]] const CallState& state() const { return state_; }
  /// Whether the timeline's position lies off `plan`. The state is then that at which its moves left the plan.
  [[nodiscard]] bool strayed() const { return strayed_; }
  /// Moves the timeline there, or tells the user that its moves don't lead there.
  void goTo(Player& player, const Count& event) const;

  /// The buttons, with `others` after them, and a sentence on the event. It also lights the present call's items.
  void describeSteps(const Context& context, Blocks& blocks, Controls others = {});
  /// The program beside the stack, or with no lines the stack alone. The lines must last until they are drawn.
  void describeStack(const Context& context, Blocks& blocks, const figures::Listing& listing);
  void describeTree(const Context& context, Blocks& blocks);

 private:
  void drawStack(Canvas& canvas, Player& player, const figures::Listing& listing);
  void offerCalls(Canvas& canvas, Player& player, std::string_view figure, const Rect& box,
                  std::span<const figures::CallBox> drawn) const;

  std::shared_ptr<const CallTrace> trace_;
  std::shared_ptr<const Plan> plan_;
  /// The trace's size and the timeline's position, step and event, for which the state was worked out.
  Count size_;
  Position position_;
  Count step_;
  int offset_ = 0;

  CallState state_;
  /// The step that the event counts from.
  Count move_;
  bool strayed_ = false;
  /// The present call's.
  std::vector<Item> items_;
  /// The whole program and stack are shown, however long.
  bool unfolded_ = false;
};

/// The small heading of a figure.
void addCaption(Picture& picture, const Rect& row, Text text);

}  // namespace stackyard
