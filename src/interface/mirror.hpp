#pragma once

#include "interface/interface.hpp"
#include "jobs/message.hpp"

namespace stackyard {

/// The page and the stage in words, as the `Mirror` of web/src/wasm.d.ts.
Message describeMirror(Interface& interface);

}  // namespace stackyard
