#include "core/catalogue.hpp"

#include <algorithm>
#include <list>

#include "core/characters.hpp"
#include "generated/languages.hpp"

namespace stackyard {
namespace {

std::list<Catalogue>& addedCatalogues() {
  static std::list<Catalogue> added;
  return added;
}

/// gettext's advice for a count too large for the plural formula: keep it large, and keep its last digits.
std::uint64_t forPluralFormula(std::string_view digits) {
  constexpr std::size_t kDigitsKept = 6;
  constexpr std::uint64_t kLarge = 1'000'000;
  return parseInteger(lastOf(digits, kDigitsKept)).value_or(0) + (digits.size() > kDigitsKept ? kLarge : 0);
}

std::string_view formNumbered(std::string_view forms, int number) {
  for (; number > 0 && forms.contains(kBetweenForms); --number) forms.remove_prefix(forms.find(kBetweenForms) + 1);
  return forms.substr(0, forms.find(kBetweenForms));
}

}  // namespace

std::span<const Language> languages() {
  // The build takes each language's own name from its translation of this.
  static_assert(!phrasec("the name of this language", "English").empty());
  static constexpr auto kLanguages = std::to_array<Language>({STACKYARD_LANGUAGES});
  return kLanguages;
}

const Catalogue& Catalogue::english() {
  static const Catalogue catalogue(languages().front(), nullptr);
  return catalogue;
}

std::string Catalogue::render(const Text& text) const {
  switch (text.kind()) {
    case Text::Kind::verbatim:
      break;
    case Text::Kind::number:
      return renderNumber(text.source());
    case Text::Kind::message:
      return renderMessage(text.source(), text.arguments());
    case Text::Kind::series: {
      std::string joined;
      for (const Text& part : text.arguments()) {
        joined = joined.empty() ? render(part) : renderMessage(text.source(), std::array{verbatim(joined), part});
      }
      return joined;
    }
    case Text::Kind::capitalized:
      return text.arguments().empty() ? "" : withCapital(render(text.arguments().front()));
  }
  return text.source();
}

std::string Catalogue::renderNumber(std::string_view number) const {
  constexpr std::size_t kMostDigitsShown = 24;
  const std::size_t whole = std::min(number.find('.'), number.size());
  if (whole > kMostDigitsShown) {
    return concat(renderNumber(concat(number[0], ".", number.substr(1, 2))), " × 10^", whole - 1);
  }
  const std::size_t sign = number.starts_with('-') ? 1 : 0;
  std::size_t done = sign + (whole - sign + 2) % 3 + 1;
  std::string shown(number.substr(0, done));
  const std::string separator = done < whole ? render(trc("between thousands", ",")) : "";
  for (; done < whole; done += 3) (shown += separator) += number.substr(done, 3);
  if (whole < number.size()) (shown += render(trc("decimal point", "."))) += number.substr(whole + 1);
  return shown;
}

std::string Catalogue::renderMessage(std::string_view source, std::span<const Text> arguments) const {
  const std::string_view englishForms = source.substr(source.find(kAfterContext) + 1);
  if (!lookup_ && arguments.empty()) return std::string(englishForms);
  const bool plural = source.contains(kBetweenForms) && !arguments.empty();
  const std::string translated = lookup_ ? lookup_(formNumbered(source, 0)) : "";
  const Language& language = translated.empty() ? languages().front() : *language_;
  const int form = plural ? language.pluralForm(forPluralFormula(arguments.back().source())) : 0;

  std::string rendered;
  const std::string_view english = formNumbered(englishForms, 1);
  std::string_view rest = formNumbered(translated.empty() ? englishForms : translated, form);
  for (std::string_view name = firstPlaceholder(rest); !name.empty(); name = firstPlaceholder(rest)) {
    const std::size_t number =
        plural && name == kCountPlaceholder ? arguments.size() - 1 : argumentNumber(english, name, plural);
    rendered += rest.substr(0, name.data() - rest.data());
    rendered += number < arguments.size() ? render(arguments[number]) : std::string(name);
    rest.remove_prefix(name.data() - rest.data() + name.size());
  }
  return rendered += rest;
}

void addCatalogue(std::string_view code, Catalogue::Lookup lookup) {
  const auto language = std::ranges::find(languages(), code, &Language::code);
  if (language == languages().end() || catalogueFor(code).language().code == code) return;
  addedCatalogues().emplace_back(*language, std::move(lookup));
}

std::vector<const Catalogue*> catalogues() {
  std::vector<const Catalogue*> all{&Catalogue::english()};
  for (const Catalogue& catalogue : addedCatalogues()) all.push_back(&catalogue);
  return all;
}

const Catalogue& catalogueFor(std::string_view code) {
  for (const Catalogue& catalogue : addedCatalogues()) {
    if (catalogue.language().code == code) return catalogue;
  }
  return Catalogue::english();
}

}  // namespace stackyard
