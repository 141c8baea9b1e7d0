#pragma once

#include <cstdint>
#include <string_view>

#include "interface/blocks.hpp"
#include "interface/host.hpp"
#include "stage/stage.hpp"

namespace stackyard {

/// How wide the window is: a phone's, too small to start with the side panel open, or more.
enum class Room : std::uint8_t { narrow, small, ample };

/// What the page is described from. A control may keep a copy for when it runs.
struct Context {
  Stage& stage;
  Player& player;
  Host& host;
  Medium medium;
  Room room;

  /// A control's `run` that changes a setting to its value. The name must last, as a table row's does.
  [[nodiscard]] auto changing(std::string_view name) const {
    return [&player = player, name](const std::string& value) { player.change(name, value); };
  }
  /// A control's `run` that calls one of the player's methods.
  [[nodiscard]] auto calling(void (Player::*method)()) const {
    return [&player = player, method](const std::string& /*value*/) { (player.*method)(); };
  }
  /// A control's `run` that lets the user paste a text or choose files.
  [[nodiscard]] auto askingFor(Reading reading) const {
    return [&host = host, reading](const std::string& /*value*/) { host.askFor(reading); };
  }
};

}  // namespace stackyard
