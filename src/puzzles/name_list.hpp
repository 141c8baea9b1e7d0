#pragma once

#include "core/text.hpp"

namespace stackyard {

/// Like `allOf`, but a long list ends in "and 12 more".
Text someOf(Texts names);

}  // namespace stackyard
