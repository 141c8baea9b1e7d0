#pragma once

#include "core/catalogue.hpp"
#include "formats/check/check.hpp"
#include "formats/json.hpp"

namespace stackyard {

/// The fields of `check --format json`, but for `file` and `link`. A question has those of `addUnreadable`.
void addVerdict(JsonObject& object, const Verdict& verdict, const Catalogue& catalogue);
/// `solved`, `outcome` and `error`, for a text that got no verdict.
void addUnreadable(JsonObject& object, const Text& cause, const Catalogue& catalogue);

}  // namespace stackyard
