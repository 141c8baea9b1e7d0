#pragma once

#include "formats/exports.hpp"

/// All that the crane does, for its driver: clock time, container number, and slots in the user's own codes.
namespace stackyard::bay {

inline constexpr Setting kShift{.name = "shift",
                                .fallback = "00:00",
                                .form = phrase("a time of day, such as 22:00"),
                                .help = phrase("When the first lift of a work order begins.")};

bool isBay(const Puzzle& puzzle);
/// Seconds since midnight. Throws an InputError.
int readShift(std::string_view text);
/// Why the work order has no times; empty if it has.
Text whyUntimed(const Puzzle& puzzle);

void writeWorkOrderCsv(const Puzzle& puzzle, const Solution& solution, const TextSink& sink,
                       const ExportOptions& options);
/// A page to print.
void writeWorkOrderHtml(const Puzzle& puzzle, const Solution& solution, const TextSink& sink,
                        const ExportOptions& options);

/// If the text is a work order for the bay in the settings, the same lifts on the same lines as a crane list that the
/// checker reads. Throws an InputError for a container or slot that the bay doesn't have at that point.
std::optional<std::string> workOrderAsListing(std::string_view bytes, const Settings& settings);

}  // namespace stackyard::bay
