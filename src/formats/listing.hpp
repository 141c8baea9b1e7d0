#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "core/catalogue.hpp"
#include "core/puzzle.hpp"
#include "formats/text_sink.hpp"

namespace stackyard {

class JsonObject;

enum class ListingFormat : std::uint8_t { text, pairs, csv, json, summary };

/// Its choices are in the order of the enumeration.
inline constexpr Setting kListingFormat{.name = "format",
                                        .type = SettingType::choice,
                                        .fallback = "text",
                                        .choices = "text,pairs,csv,json,summary",
                                        .help = phrase("How the plan is written.")};

/// Which steps to list.
struct Excerpt {
  /// How many to skip.
  Count from;
  /// All the rest by default.
  std::optional<Count> count;
  /// Steps that stop short of the goal, to be listed where the solution has no plan.
  std::shared_ptr<const Plan> attempt;
  /// The step after those, if the rules refuse it. Only `json` can hold it.
  Step illegal;
};

/// The fields of the `summary` format.
void addSummary(JsonObject& object, const Puzzle& puzzle, const Solution& solution, const Catalogue& catalogue);

/// Writes the solution in constant memory. Throws an InputError, before it writes anything, for an excerpt that begins
/// past the plan's end, or for more than 2^32 steps without a count; `text` then gives its summary alone.
void writeListing(ListingFormat format, const Puzzle& puzzle, const Solution& solution, const TextSink& sink,
                  const Excerpt& excerpt = {}, const Catalogue& catalogue = Catalogue::english());

}  // namespace stackyard
