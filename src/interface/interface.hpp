#pragma once

#include <string_view>

#include "interface/experiment.hpp"
#include "interface/move_form.hpp"
#include "interface/page.hpp"
#include "interface/side_panel.hpp"

namespace stackyard {

/// Describes the page for either renderer, and keeps what its panels remember.
class Interface {
 public:
  Interface(Stage& stage, Host& host) : stage_(stage), host_(host) {}

  [[nodiscard]] Stage& stage() const { return stage_; }
  [[nodiscard]] Host& host() const { return host_; }

  Page describe(Medium medium, Room room = Room::ample);
  /// Runs one of the mirror's controls. Nothing happens if it has meanwhile gone or been disabled.
  void act(std::string_view id, const std::string& value);
  /// For a key that works wherever the focus is.
  void press(Key key);

 private:
  Stage& stage_;
  Host& host_;
  SidePanel sidePanel_;
  MoveForm moveForm_;
  ExperimentPages experimentPages_;
};

}  // namespace stackyard
