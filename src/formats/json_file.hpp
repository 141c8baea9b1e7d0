#pragma once

#include "formats/puzzle_file.hpp"

namespace stackyard {

/// A file without `puzzle` is a task of the first family that has all of its settings, as a yard is by `sidings`.
void chooseFamily(Settings& settings);

/// Keeps only what may be settings. What a listing or a generated task says about its plan is proven afresh, never
/// believed.
void eraseFindings(Settings& members);

/// Whether the text is an object, perhaps after comments.
bool looksLikeJson(std::string_view text);

/// An object of settings, or a whole `json` listing, whose steps become the `plan`.
std::optional<PuzzleFile> readJsonFile(std::string_view text, const Settings& given);

}  // namespace stackyard
