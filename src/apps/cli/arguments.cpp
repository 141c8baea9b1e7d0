#include "arguments.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "core/error.hpp"
#include "puzzles/catalog.hpp"
#include "reference.hpp"
#include "terminal.hpp"

namespace stackyard::cli {
namespace {

void addFlag(CLI::App& app, const Setting& row, const std::string& group, Settings& values) {
  // Where puzzles share a name, one flag serves them all.
  if (CLI::Option* shared = app.get_option_no_throw(concat("--", row.name))) {
    shared->description(concat(shared->get_description(), " For ", scopeOf(row), ": ", helpFor(row)));
    return;
  }
  const auto store = [&row, &values](const CLI::results_t& given) {
    values.set(row.name, given.empty() ? "" : given.back());
    return true;
  };
  CLI::Option* option = app.add_option(concat("--", row.name), store, helpFor(row))->group(group)->take_last();
  if (row.type == SettingType::boolean) option->expected(0, 1);
  option->option_text(row.type == SettingType::boolean ? "[BOOLEAN]" : "VALUE");
}

void addCommand(CLI::App& program, const Command& command, Invocation& invocation) {
  CLI::App& app = *program.add_subcommand(std::string(command.name), std::string(command.summary));
  app.preparse_callback([&command, &invocation](std::size_t /*remaining*/) { invocation.command = &command; });
  Request& request = invocation.request;
  app.add_option("source", request.source, "A puzzle file, - for standard input, or a link. Flags override it.")
      ->option_text("FILE|LINK");
  if (command.takesMoves) {
    app.add_option("--moves", request.moveFiles, "The lists to check; - is standard input.")->option_text("FILE...");
  }
  for (const Setting* row : command.options) addFlag(app, *row, "OPTIONS", request.options);
  for (const Setting* row : allSettings()) addFlag(app, *row, "SETTINGS: " + scopeOf(*row), request.settings);
}

std::vector<const Setting*> flagsOf(const Command& command) {
  std::vector<const Setting*> flags(command.options.begin(), command.options.end());
  flags.insert(flags.end(), allSettings().begin(), allSettings().end());
  return flags;
}

[[noreturn]] void rejectExtra(const Command& command, std::string_view word) {
  if (!word.starts_with('-')) {
    reject("Expected one file or link, but ", inQuotes(word), " follows it. A setting is written --name value.");
  }
  word = word.substr(0, word.find('='));
  const Setting* meant =
      closestSetting(word.substr(std::min(word.find_first_not_of('-'), word.size())), flagsOf(command));
  reject("There is no setting ", inQuotes(word), " for ", command.name, ". ",
         meant != nullptr ? concat("Did you mean --", meant->name, ", which accepts ", accepts(*meant), "?")
                          : concat("\"stackyard ", command.name, " --help\" lists them all."));
}

[[noreturn]] void rejectMissingValue(const Command& command, std::string_view flag) {
  for (const Setting* row : flagsOf(command)) {
    if (flag == concat("--", row->name)) reject("The setting ", row->name, " needs a value: ", accepts(*row), ".");
  }
  reject("The flag ", inQuotes(flag), " needs a value.");
}

}  // namespace

std::optional<Invocation> parseArguments(std::span<const Command* const> commands, std::vector<std::string> words) {
  CLI::App program("Solves, replays and checks stacking puzzles.", "stackyard");
  program.allow_extras()->require_subcommand(0, 1);
  program.set_version_flag("--version", "stackyard " STACKYARD_VERSION);
  program.footer("\"stackyard COMMAND --help\" lists a command's settings.");
  Invocation invocation;
  std::vector<std::string> names;
  for (const Command* command : commands) {
    addCommand(program, *command, invocation);
    names.emplace_back(command->name);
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
  } catch (const CLI::ParseError& error) {
    if (invocation.command != nullptr && lastWord.starts_with("--")) rejectMissingValue(*invocation.command, lastWord);
    reject(error.what(), ".");
  }

  const auto extras = program.remaining(/*recurse=*/true);
  if (invocation.command == nullptr) {
    reject("Expected a command: ", listInWords(names, "or"), extras.empty() ? "" : ", not " + inQuotes(extras[0]),
           ". \"stackyard --help\" explains them.");
  }
  if (!extras.empty()) rejectExtra(*invocation.command, extras.front());
  for (const Setting* row : invocation.command->options) (void)invocation.request.options.text(*row);
  return invocation;
}

}  // namespace stackyard::cli
