#pragma once

#include <map>
#include <set>

#include "interface/interface.hpp"
#include "support/queued_engine.hpp"
#include "support/quiet_host.hpp"
#include "support/testing.hpp"

namespace stackyard {

/// What stands in for dragging and looking closely in the other medium.
inline const std::set<std::string> kCanvasOnly{"panel",    "group", "light or dark", "edit",   "zoom in",
                                               "zoom out", "fit",   "enlarge",       "shrink", "whole picture"};
inline const std::set<std::string> kTextOnly{"pick", "target", "move"};

struct PageRig {
  testing::QueuedEngine engine{20'000};
  Player player{engine};
  Stage stage{player};
  testing::QuietHost host;
  Interface interface{stage, host};

  /// Whether each is enabled, by id.
  std::map<std::string, bool> controls(Medium medium) {
    Page page = interface.describe(medium);
    page.keysOnly.clear();
    std::map<std::string, bool> all;
    for (const Controls* list : page.controlLists()) {
      for (const Control& control : *list) {
        CAPTURE(control.id);
        CHECK((control.run && !control.label.empty()));
        CHECK(all.emplace(control.id, control.enabled).second);
      }
    }
    return all;
  }

  void checkMediaAgree() {
    auto onCanvas = controls(Medium::canvas);
    auto asText = controls(Medium::text);
    std::erase_if(onCanvas, [](const auto& entry) { return kCanvasOnly.contains(entry.first); });
    std::erase_if(asText, [](const auto& entry) { return kTextOnly.contains(entry.first); });
    CHECK(!onCanvas.empty());
    CHECK(onCanvas == asText);
  }

  void act(std::string_view id, const std::string& value = "") {
    REQUIRE(controls(Medium::text).at(std::string(id)));
    interface.act(id, value);
    player.tick(0);
  }

  [[nodiscard]] std::string position() const { return writePosition(player.puzzle(), player.timeline().position()); }
};

}  // namespace stackyard
