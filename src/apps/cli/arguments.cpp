#include "arguments.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/ranges.hpp"
#include "formats/bay/sheets/layout.hpp"
#include "puzzles/catalog.hpp"
#include "reference.hpp"
#include "terminal.hpp"

namespace stackyard::cli {
namespace {

std::string optionsHeading() { return rendered(trc("help", "OPTIONS")); }

/// Replaces the words that CLI11 itself puts into the help. Commands inherit them.
void translateHelp(CLI::App& program) {
  const auto formatter = program.get_formatter();
  formatter->label("Usage", rendered(trc("help", "Usage")));
  formatter->label("OPTIONS", optionsHeading());
  formatter->label("POSITIONALS", rendered(trc("help", "POSITIONALS")));
  formatter->label("SUBCOMMAND", rendered(trc("help", "SUBCOMMAND")));
  program.option_defaults()->group(optionsHeading());
  program.group(rendered(trc("help", "SUBCOMMANDS")));
  program.set_help_flag("-h,--help", rendered(tr("Print this help message and exit")));
  program.set_version_flag("--version", "stackyard " STACKYARD_VERSION,
                           rendered(tr("Display program version information and exit")));
}

void addFlag(CLI::App& app, const Setting& row, const std::string& group, Settings& values) {
  // Where puzzles share a name, one flag serves them all.
  if (CLI::Option* shared = app.get_option_no_throw(concat("--", row.name))) {
    shared->description(rendered(
        sentences({verbatim(shared->get_description()), tr("For {puzzles}: {help}", scopeOf(row), helpFor(row))})));
    return;
  }
  const auto store = [&row, &values](const CLI::results_t& given) {
    values.set(row.name, given.empty() ? "" : given.back());
    return true;
  };
  CLI::Option* option =
      app.add_option(concat("--", row.name), store, rendered(helpFor(row)))->group(group)->take_last();
  if (row.type == SettingType::boolean) option->expected(0, 1);
  option->option_text(rendered(row.type == SettingType::boolean ? trc("help", "[BOOLEAN]") : trc("help", "VALUE")));
}

/// Describing every setting to every command would take longer than most proofs.
bool isNeeded(const Setting& row, std::span<const std::string> words) {
  const std::string flag = concat("--", row.name);
  return std::ranges::any_of(words, [&flag](const std::string& word) {
    return word.starts_with(flag) || word.starts_with("-h") || word.starts_with("--help");
  });
}

void addCommand(CLI::App& program, const Command& command, std::span<const std::string> words, Invocation& invocation) {
  CLI::App& app = *program.add_subcommand(std::string(command.name), rendered(command.summary));
  app.get_help_ptr()->group(optionsHeading());
  app.preparse_callback([&command, &invocation](std::size_t /*remaining*/) { invocation.command = &command; });
  Request& request = invocation.request;
  app.add_option("source", request.source,
                 rendered(tr("A puzzle file, - for standard input, or a link. Flags override it.")))
      ->option_text(rendered(trc("help", "FILE|LINK")));
  if (command.takesMoves) {
    app.add_option("--moves", request.moveFiles, rendered(tr("The lists to check; - is standard input.")))
        ->option_text(rendered(trc("help", "FILE...")));
  }
  if (command.batch != nullptr) {
    const Text help =
        tr("Many tasks: puzzle files, folders of them, or JSON Lines; - is standard input. Flags fill in what a task "
           "leaves out, and --format is jsonl or csv.");
    app.add_option("--batch", request.batchPaths, rendered(help))->option_text(rendered(trc("help", "PATH...")));
  }
  if (!contains(words, command.name)) return;
  for (const Setting* row : command.options) addFlag(app, *row, optionsHeading(), request.options);
  addFlag(app, bay::sheets::kLayout, optionsHeading(), request.options);
  for (const Setting* row : allSettings()) {
    if (isNeeded(*row, words))
      addFlag(app, *row, rendered(trc("help", "SETTINGS: {scope}", scopeOf(*row))), request.settings);
  }
}

std::vector<const Setting*> flagsOf(const Command& command) {
  std::vector<const Setting*> flags(command.options.begin(), command.options.end());
  flags.push_back(&bay::sheets::kLayout);
  flags.insert(flags.end(), allSettings().begin(), allSettings().end());
  return flags;
}

[[noreturn]] void rejectExtra(const Command& command, std::string_view word) {
  if (!word.starts_with('-')) {
    reject("Expected one file or link, but {word} follows it. A setting is written --name value.", inQuotes(word));
  }
  word = word.substr(0, word.find('='));
  const Setting* meant =
      closestSetting(word.substr(std::min(word.find_first_not_of('-'), word.size())), flagsOf(command));
  reject(
      sentences({tr("There is no setting {name} for {command}.", inQuotes(word), command.name),
                 meant != nullptr ? tr("Did you mean --{name}, which accepts {values}?", meant->name, accepts(*meant))
                                  : tr("\"stackyard {command} --help\" lists them all.", command.name)}));
}

[[noreturn]] void rejectMissingValue(const Command& command, std::string_view flag) {
  for (const Setting* row : flagsOf(command)) {
    if (flag == concat("--", row->name))
      reject("The setting {name} needs a value: {values}.", row->name, accepts(*row));
  }
  reject("The flag {flag} needs a value.", inQuotes(flag));
}

void chooseBatch(Invocation& invocation) {
  invocation.command = invocation.command->batch;
  for (const auto& [name, value] : invocation.request.options) {
    if (!contains(invocation.command->options, name, &Setting::name))
      reject("The flag --{name} doesn't go with --batch.", name);
  }
}

}  // namespace

std::string languageIn(std::span<const std::string> words) {
  constexpr std::string_view kJoined = "--lang=";
  std::optional<std::string> code;
  for (std::size_t i = 0; i < words.size() && words[i] != "--"; ++i) {
    if (words[i] == "--lang" && i + 1 < words.size()) code = words[i + 1];
    if (words[i].starts_with(kJoined)) code = words[i].substr(kJoined.size());
  }
  return code ? normalize(setting::kLang, *code) : "";
}

std::optional<Invocation> parseArguments(std::span<const Command* const> commands, std::vector<std::string> words) {
  CLI::App program(rendered(tr("Solves, replays and checks stacking puzzles.")), "stackyard");
  program.allow_extras()->require_subcommand(0, 1);
  translateHelp(program);
  program.footer(rendered(tr("\"stackyard COMMAND --help\" lists a command's settings.")));
  Invocation invocation;
  addFlag(program, setting::kLang, optionsHeading(), invocation.request.settings);
  Texts names;
  for (const Command* command : commands) {
    addCommand(program, *command, words, invocation);
    names.push_back(verbatim(command->name));
  }

  const std::string lastWord = words.empty() ? "" : words.back();
  std::ranges::reverse(words);
  try {
    program.parse(words);
  } catch (const CLI::CallForHelp&) {
    print(program.help());
    return std::nullopt;
  } catch (const CLI::CallForVersion& version) {
    print(concat(version.what(), "\n"));
    return std::nullopt;
  } catch (const CLI::ParseError&) {
    if (invocation.command != nullptr && lastWord.starts_with("--")) rejectMissingValue(*invocation.command, lastWord);
    reject("These arguments can't be understood. \"stackyard --help\" explains them.");
  }

  const auto extras = program.remaining(/*recurse=*/true);
  if (invocation.command == nullptr) {
    reject(sentences({extras.empty()
                          ? tr("Expected a command: {commands}.", anyOf(names))
                          : tr("Expected a command: {commands}, not {word}.", anyOf(names), inQuotes(extras[0])),
                      tr("\"stackyard --help\" explains them.")}));
  }
  if (!extras.empty()) rejectExtra(*invocation.command, extras.front());
  if (!invocation.request.batchPaths.empty()) chooseBatch(invocation);
  for (const Setting* row : invocation.command->options) (void)invocation.request.options.text(*row);
  return invocation;
}

}  // namespace stackyard::cli
