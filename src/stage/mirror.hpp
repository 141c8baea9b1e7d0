#pragma once

#include <string_view>

#include "jobs/message.hpp"
#include "stage/stage.hpp"

/// The stage as text, for the HTML that mirrors the canvas. web/src/mirror reads these fields.
namespace stackyard {

/// The commentary, the position, and the state of the transport, the search and the attempt.
Message mirrorStage(Stage& stage);
/// What that tab of the side panel holds; nothing for what an exercise hides.
Message mirrorTab(Stage& stage, std::string_view tab);

}  // namespace stackyard
