#include "formats/assignment/submission.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "core/characters.hpp"
#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "formats/decode.hpp"
#include "formats/json.hpp"
#include "formats/lines.hpp"
#include "formats/link.hpp"
#include "formats/percent.hpp"
#include "formats/puzzle_file.hpp"
#include "puzzles/assignment.hpp"

namespace stackyard::assignment {
namespace {

using Kind = Submission::Kind;

constexpr std::size_t kMostLinks = 5'000;

bool isOurLink(std::string_view word) {
  if (!word.contains('#') && !word.contains("%23") && !word.starts_with("v=")) return false;
  const std::string link = percentDecoded(word);
  return std::ranges::any_of(std::array{"#v=", "plan=", "answers=", "learner="},
                             [&link](const char* sign) { return link.contains(sign); });
}

struct ListedLink {
  std::string_view link;
  /// What stands before it on its line, such as a name in a spreadsheet's first column.
  std::string_view label;
  int line = 0;
};

/// Up to the next cell of a spreadsheet's row. A link may have commas, but none in the plans that it ends with.
std::string_view withoutNextCells(std::string_view word) {
  for (std::size_t at = 0, entry = 0; (at = word.find_first_of("#&,;|", at)) != kNotFound; ++at) {
    const bool inPlans = word.substr(entry).starts_with("answers=") || word.substr(entry).starts_with("plan=");
    if (inPlans && word[at] != '&') return word.substr(0, at);
    entry = at + 1;
  }
  return word;
}

/// Each only once, as HTML has a link's address in its text too.
std::vector<ListedLink> linksIn(std::string_view text, bool isHtml) {
  constexpr std::string_view kGaps = " \t\"<>";
  std::vector<ListedLink> links;
  std::set<std::string_view> seen;
  for (Lines lines(text); lines.next();) {
    const std::string_view line = lines.text();
    if (!isHtml) seen.clear();
    for (std::size_t begin = 0, end = 0, gap = 0; begin < line.size(); begin = end + 1) {
      if (begin >= gap) gap = std::min(line.find_first_of(kGaps, begin), line.size());
      std::string_view word = withoutNextCells(line.substr(begin, gap - begin));
      end = begin + word.size();
      if (!isOurLink(word)) continue;
      word.remove_prefix(word.substr(0, word.find_first_of("#=")).find_last_of(",;|") + 1);
      if (word.starts_with("url=")) word.remove_prefix(word.find('=') + 1);
      if (!seen.insert(word).second) continue;
      std::string_view label = seen.size() > 1 || isHtml ? "" : line.substr(0, end - word.size());
      label = label.substr(0, label.find_last_not_of(" \t\",;|:<(") + 1);
      links.push_back({word, label.substr(std::min(label.find_first_not_of(" \t\""), label.size())), lines.number()});
      if (links.size() > kMostLinks) reject("The list has more than the limit of 5,000 links.");
    }
  }
  return links;
}

/// What a student typed into a course system's editor. Canvas puts a title and a heading before it.
std::string textOfHtml(std::string_view html) {
  constexpr auto kEntities = std::to_array<std::pair<std::string_view, char>>(
      {{"&gt;", '>'}, {"&lt;", '<'}, {"&amp;", '&'}, {"&quot;", '"'}, {"&#39;", '\''}, {"&nbsp;", ' '}});
  if (const std::size_t heading = html.find("</h1>"); heading != kNotFound) html.remove_prefix(heading);
  std::string text;
  while (!html.empty()) {
    const auto entity = std::ranges::find_if(kEntities, [html](auto known) { return html.starts_with(known.first); });
    std::size_t length = 1;
    if (html.front() == '<') {
      length = std::min(html.find('>'), html.size() - 1) + 1;
      const auto endsLine = [html](const char* tag) { return html.starts_with(tag); };
      if (std::ranges::any_of(std::array{"<br", "</p", "</div", "</li", "</tr"}, endsLine)) text += '\n';
    } else if (entity != kEntities.end()) {
      length = entity->first.size();
      text += entity->second;
    } else {
      text += html.front();
    }
    html.remove_prefix(length);
  }
  return text;
}

/// Nothing for JSON that only lists moves.
std::optional<Settings> settingsInJson(std::string_view text) {
  // A hand-in that was pasted into a message has words or a code fence around it.
  if (const std::size_t first = text.find('{'), last = text.rfind('}');
      first < last && last != kNotFound && text.contains("\"learner\""))
    text = text.substr(first, last + 1 - first);
  if (!trim(text).starts_with('{')) return std::nullopt;
  if (text.contains("\"tasks\"")) {
    Settings members = readJson(text).members;
    if (members.has("v")) checkVersion(members.raw("v"));
    return members;
  }
  if (text.contains("\"v\"") && text.contains("\"steps\"")) return readPuzzleFile(text, {}).settings;
  return std::nullopt;
}

Submission fromLink(Submission submission, const ListedLink& listed, bool isOneOfMany) {
  if (isOneOfMany && !submission.submitter.known) {
    submission.file += concat(":", listed.line);
    submission.submitter.name = listed.label.empty() ? submission.file : listed.label;
  }
  try {
    submission.settings = readLink(listed.link);
    submission.kind = Kind::handIn;
  } catch (const InputError& error) {
    submission.error = error.text();
  }
  return submission;
}

Submissions readContent(Submission submission, std::string_view bytes) {
  const std::string name = lowercase(submission.file);
  if (name.ends_with(".zip")) reject("This is an archive. Unpack it first.");
  std::string text = decodeText(bytes, tr("a hand-in, a program or its output"));
  if (name.ends_with(".py") || name.ends_with(".js")) {
    submission.kind = Kind::program;
    // Decoding evens out blanks, which a program's strings may need.
    submission.settings.set(
        setting::kCode.name,
        repaired(bytes) == bytes && !bytes.contains('\0') && !bytes.starts_with("\xEF\xBB\xBF") ? bytes : text);
    submission.settings.set(setting::kInterpreter.name, name.ends_with(".py") ? "python" : "javascript");
    return {submission};
  }

  const bool isHtml = name.ends_with(".html") || name.ends_with(".htm");
  // Stackyard's own page has its link in this tag, and its script has pieces of others.
  if (const std::size_t tag = text.find("<stackyard-player whole-window "); isHtml && tag != kNotFound)
    text = text.substr(tag, text.find('>', tag) - tag);
  const std::string plain = isHtml ? textOfHtml(text) : text;
  if (auto settings = settingsInJson(plain)) {
    submission.kind = Kind::handIn;
    submission.settings = *std::move(settings);
    return {submission};
  }
  const std::vector<ListedLink> links = linksIn(text, isHtml);
  Submissions all;
  all.reserve(links.size());
  for (const ListedLink& link : links) all.push_back(fromLink(submission, link, links.size() > 1));
  if (!all.empty()) return all;
  submission.kind = Kind::output;
  submission.output = plain;
  return {submission};
}

}  // namespace

Submission unreadable(std::string_view path, Text cause) {
  const std::string file = withoutControls(repaired(path));
  return {.file = file, .submitter = submitterOf(file), .error = std::move(cause)};
}

Submissions readSubmissions(std::string_view path, std::string_view bytes) {
  try {
    return readContent(unreadable(path, {}), bytes);
  } catch (const InputError& error) {
    return {unreadable(path, error.text())};
  }
}

std::optional<Settings> commonestAssignment(const Submissions& submissions) {
  std::map<std::string, int> votes;
  std::optional<Settings> commonest;
  int most = 0;
  for (const Submission& each : submissions) {
    try {
      if (each.kind != Kind::handIn || !isAssignment(each.settings)) continue;
      const int count = ++votes[identityOf(each.settings)];
      if (count > most) commonest = assignmentIn(each.settings);
      most = std::max(most, count);
    } catch (const InputError&) {
      continue;  // Its row will say what is wrong with it.
    }
  }
  return commonest;
}

}  // namespace stackyard::assignment
