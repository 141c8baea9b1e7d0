#pragma once

#include "core/catalogue.hpp"
#include "formats/bay/sheets/sheet.hpp"
#include "formats/puzzle_file.hpp"
#include "jobs/message.hpp"

/// What the page shows of a spreadsheet before it opens it; `SheetPreview` in web/src/wasm.d.ts.
namespace stackyard {

/// The file must have a sheet.
Message previewOf(const PuzzleFile& file, const Catalogue& catalogue);
Message previewOf(const bay::sheets::SheetError& error, const Catalogue& catalogue);

}  // namespace stackyard
