#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text.hpp"

namespace stackyard {

// gettext's own separators.
inline constexpr char kAfterContext = '\4';
inline constexpr char kBetweenForms = '\0';

/// English, or what the header of a file in po/ says.
struct Language {
  /// The value of the `lang` setting.
  std::string_view code;
  /// In the language itself.
  std::string_view name;
  int (*pluralForm)(std::uint64_t count) = nullptr;
};

/// English first.
std::span<const Language> languages();

/// Renders texts in one language.
class Catalogue {
 public:
  /// From a message's context and singular English to its translated forms. Empty where it has none.
  using Lookup = std::function<std::string(std::string_view key)>;

  Catalogue(const Language& language, Lookup lookup) : language_(&language), lookup_(std::move(lookup)) {}

  static const Catalogue& english();

  [[nodiscard]] const Language& language() const { return *language_; }
  [[nodiscard]] std::string render(const Text& text) const;

 private:
  [[nodiscard]] std::string renderNumber(std::string_view number) const;
  [[nodiscard]] std::string renderMessage(std::string_view source, std::span<const Text> arguments) const;

  const Language* language_;
  Lookup lookup_;
};

/// Makes a language available to the program. It must happen before any other thread starts.
void addCatalogue(std::string_view code, Catalogue::Lookup lookup);
/// Adds all of po/. The page doesn't carry them: it adds the one that its visitor needs.
void addBuiltInCatalogues();

/// English, and those that have been added.
std::vector<const Catalogue*> catalogues();
/// English stands in for one that hasn't been added.
const Catalogue& catalogueFor(std::string_view code);

}  // namespace stackyard
