#pragma once

#include <string_view>

#include "interface/interface.hpp"
#include "jobs/message.hpp"

namespace stackyard {

/// Drives and reads the interface by name, for JavaScript: the element's methods, the dialogs and the mirror.
/// Bad input becomes the player's notice and the reply's `error`. The calls are the `Calls` of web/src/wasm.d.ts.
Message callRemote(Interface& interface, std::string_view name, const Message& arguments);

}  // namespace stackyard
