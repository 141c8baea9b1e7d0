#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "core/nouns.hpp"
#include "core/settings.hpp"

namespace stackyard {

class Puzzle;

/// An entry of the gallery.
struct Example {
  Phrase title;
  /// One line on why it is interesting.
  Phrase why;
  /// Its settings, as a link's fragment.
  std::string_view link;
};

/// What is known about a kind of puzzle before one is opened.
struct Family {
  /// The value of the `puzzle` setting.
  std::string_view name;
  Phrase title;
  /// For a phone's header.
  Phrase shortTitle;
  /// Such as "disc" and "peg".
  Noun itemNoun;
  Noun stackNoun;
  /// The values of the `view` setting, joined by commas; the first is the default.
  std::string_view views;
  std::span<const Phrase> viewLabels;
  /// Its rows of the settings table.
  std::span<const Setting* const> settings;
  /// The one of them that a task may leave to the solver, as the resource in its cost; usually empty.
  std::string_view resource;
  std::span<const Example> examples;
  /// Throws an InputError for bad settings. Without `start` or `seed` it gives a task worth seeing.
  std::shared_ptr<const Puzzle> (*open)(const Settings& settings) = nullptr;

  /// Null unless it is one of its own. Another family may give the name another meaning.
  [[nodiscard]] const Setting* findSetting(std::string_view setting) const;
  [[nodiscard]] bool hasSetting(std::string_view setting) const { return findSetting(setting) != nullptr; }
};

/// The row for `view`, with this family's choices and default.
Setting viewSetting(const Family& family);

}  // namespace stackyard
