#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "interface/move_form.hpp"
#include "interface/page.hpp"
#include "interface/panels/panel.hpp"

namespace stackyard {

/// Describes the page for either renderer, and keeps what its panels remember.
class Interface {
 public:
  Interface(Stage& stage, Host& host);

  [[nodiscard]] Stage& stage() const { return stage_; }
  [[nodiscard]] Host& host() const { return host_; }

  Page describe(Medium medium, Room room = Room::ample);
  /// Runs one of the mirror's controls. Nothing happens if it has meanwhile gone or been disabled.
  void act(std::string_view id, const std::string& value);

 private:
  [[nodiscard]] std::vector<Panel*> tabsOnOffer() const;
  void describeSidePanel(const Context& context, Page& page);

  Stage& stage_;
  Host& host_;
  std::vector<std::unique_ptr<Panel>> panels_;
  MoveForm moveForm_;
};

}  // namespace stackyard
