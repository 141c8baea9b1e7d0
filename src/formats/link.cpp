#include "formats/link.hpp"

#include <algorithm>
#include <array>

#include "core/characters.hpp"
#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/ranges.hpp"
#include "formats/decode.hpp"
#include "formats/percent.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard {
namespace {

constexpr std::string_view kVersionKey = "v";
constexpr std::size_t kMostEntries = 1000;

std::string replaced(std::string_view text, std::string_view old, std::string_view replacement) {
  std::string result;
  for (std::size_t at = text.find(old); at != kNotFound; at = text.find(old)) {
    result.append(text.substr(0, at)).append(replacement);
    text.remove_prefix(at + old.size());
  }
  return result.append(text);
}

/// Drops the end of the sentence, quotation or bracket in which the text stood.
std::string_view withoutTrailingPunctuation(std::string_view text) {
  const auto occurrences = [&text](char bracket) { return std::ranges::count(text, bracket); };
  auto round = occurrences(')') - occurrences('(');
  auto square = occurrences(']') - occurrences('[');
  while (!text.empty()) {
    const char last = text.back();
    if (text.ends_with("…") || text.ends_with("。") || text.ends_with("”") || text.ends_with("’")) {
      text.remove_suffix(std::string_view("…").size());
    } else if (std::string_view(".,;:!?\"'`>} ").contains(last) || (last == ')' && round-- > 0) ||
               (last == ']' && square-- > 0)) {
      text.remove_suffix(1);
    } else {
      break;
    }
  }
  return text;
}

/// Whether the link as a whole has been through percent-encoding, which none that we write looks like.
bool wasEncoded(std::string_view link) {
  const std::string lower = lowercase(link);
  const std::size_t hash = lower.find('#');
  const std::string_view fragment = std::string_view(lower).substr(hash == kNotFound ? 0 : hash);
  const auto equals = std::ranges::count(fragment, '=');
  return (equals == 0 && fragment.contains("%3d")) || isEncodedTwice(fragment) ||
         (equals > 1 && !fragment.contains('&') && fragment.contains("%26")) ||
         (hash == kNotFound && fragment.contains(".html%23"));
}

/// The link as it was before mail and chat handled it.
std::string restored(std::string_view text) {
  constexpr int kMostRounds = 4;
  std::string link(trim(text));
  std::erase_if(link, [](char character) { return character == '\n' || character == '\r' || character == '\t'; });
  for (int round = 0; round < kMostRounds; ++round) {
    for (const char* entity : {"&amp;", "&#38;", "&#038;", "&#x26;"}) link = replaced(link, entity, "&");
    if (wasEncoded(link)) link = percentDecoded(link);
  }
  link.erase(0, link.find_first_not_of("<([\"'`"));
  return std::string(withoutTrailingPunctuation(link));
}

/// Where the address ends: at the `#`, or at the end of one that has no fragment, or at once in a bare fragment.
std::size_t addressLength(std::string_view link) {
  const std::string_view head = link.substr(0, link.find_first_of("=#"));
  const bool address = head.size() == link.size() || link[head.size()] == '#' || head.find_first_of("/?") != kNotFound;
  return address ? std::min(link.find('#'), link.size()) : 0;
}

bool takesAnyCharacter(std::string_view name) {
  const Setting* row = findSetting(name);
  return row == nullptr || (row->type == SettingType::text && !contains(setting::kPlanSettings, row));
}

std::string schemeOf(std::string_view address) {
  const std::size_t end = address.find_first_of(":/?#");
  return end != kNotFound && address[end] == ':' ? lowercase(address.substr(0, end)) : "";
}

}  // namespace

void checkVersion(std::string_view version) {
  const auto number = Count::parse(trim(version));
  if (!number || *number == 0)
    reject("The setting v accepts the version {version}, not {given}.", kFormatVersion, inQuotes(version));
  if (*number > kFormatVersion) {
    reject("This was made by a newer Stackyard (v={theirs}); this one reads up to v={ours}.", readable(*number),
           kFormatVersion);
  }
}

Settings readLink(std::string_view linkOrFragment) {
  if (trim(linkOrFragment).size() > kLongestLink) reject("This link is longer than the limit of 64 KiB.");
  const std::string link = restored(linkOrFragment);
  std::string_view fragment = std::string_view(link).substr(addressLength(link));
  if (fragment.starts_with('#')) fragment.remove_prefix(1);

  const std::vector<std::string_view> entries = split(fragment, '&');
  if (entries.size() > kMostEntries) reject("This link has more than the limit of 1,000 settings.");
  Settings settings;
  for (const std::string_view entry : entries) {
    const std::size_t equals = std::min(entry.find('='), entry.size());
    const std::string name = lowercase(trim(repaired(percentDecoded(entry.substr(0, equals)))));
    const std::string value =
        repaired(percentDecoded(replaced(entry.substr(std::min(equals + 1, entry.size())), "+", " ")));
    // A browser encodes some of the punctuation that clings to a link.
    const bool clings = entry.end() == fragment.end() && !takesAnyCharacter(name);
    if (!name.empty()) settings.set(name, clings ? withoutTrailingPunctuation(value) : value);
  }
  if (settings.has(kVersionKey)) checkVersion(settings.raw(kVersionKey));
  settings.erase(kVersionKey);
  return settings;
}

std::string linkBase(std::string_view linkOrFragment) {
  const std::string link = restored(linkOrFragment);
  return link.substr(0, addressLength(link));
}

std::string writeFragment(const Settings& settings) {
  std::string fragment = concat(kVersionKey, "=", kFormatVersion);
  const auto add = [&fragment](std::string_view name, std::string_view value) {
    fragment += concat("&", percentEncoded(name, "-_"), "=", percentEncoded(value, "-_.,/:*"));
  };
  for (const auto& [name, value] : settings) {
    if (name != setting::kPlan.name && name != kVersionKey) add(name, value);
  }
  if (settings.has(setting::kPlan.name)) add(setting::kPlan.name, settings.raw(setting::kPlan.name));
  // Chat takes most final punctuation for the end of the sentence.
  const std::size_t last = fragment.size() - 1;
  return fragment.substr(0, last) + percentEncoded(fragment.substr(last), "/=");
}

std::string writeLink(std::string_view base, const Settings& settings) {
  const std::string address = percentEncoded(trim(base.substr(0, base.find('#'))), "-_.~,/:?&=%+@;![]");
  if (contains(std::array{"javascript", "vbscript", "data"}, schemeOf(address))) {
    rejectValue(setting::kBase, base);
  }
  std::string link = concat(address, "#", writeFragment(settings));
  if (link.size() > kLongestLink) {
    reject(
        trn("The link would have {count} character, past the limit of 64 KiB. Save the plan as a JSON file and share "
            "that instead.",
            "The link would have {count} characters, past the limit of 64 KiB. Save the plan as a JSON file and share "
            "that instead.",
            link.size()));
  }
  return link;
}

bool worksOnlyHere(std::string_view base) {
  const std::string address = lowercase(trim(base));
  if (!address.starts_with("http://") && !address.starts_with("https://")) return true;
  std::string_view host = std::string_view(address).substr(address.find("//") + 2);
  if (host.starts_with("[::1]")) return true;
  host = host.substr(0, host.find_first_of(":/?#"));
  const bool loopback = host.starts_with("127.") && host.find_first_not_of("0123456789.") == kNotFound;
  return loopback || host == "0.0.0.0" || host == "localhost" || host.ends_with(".localhost");
}

}  // namespace stackyard
