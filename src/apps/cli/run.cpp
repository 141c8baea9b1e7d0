#include "run.hpp"

#include <array>
#include <exception>
#include <utility>

#include "arguments.hpp"
#include "core/error.hpp"
#include "os.hpp"
#include "reference.hpp"
#include "terminal.hpp"

namespace stackyard::cli {
namespace {

Exit printSettings(const Request& /*request*/) {
  print(settingsReference());
  return Exit::success;
}

constexpr Command kSettings{
    .name = "settings", .summary = phrase("Print the table of settings."), .run = printSettings};
constexpr std::array kCommands{&kSolve, &kShow, &kCheck, &kGenerate, &kMark, &kLink, &kExport, &kSettings};

Exit runCommand(std::vector<std::string> words) {
  try {
    setLanguage(languageIn(words));
    const auto invocation = parseArguments(kCommands, std::move(words));
    return invocation ? invocation->command->run(invocation->request) : Exit::success;
  } catch (const InputError& error) {
    tell(error.text());
    return Exit::badInput;
  } catch (const std::exception& error) {
    tell(faultInWords(error));
    return Exit::fault;
  }
}

}  // namespace

Exit run(std::vector<std::string> words) {
  addBuiltInCatalogues();
  try {
    const Exit exit = runCommand(std::move(words));
    os::flush();
    return exit;
  } catch (const os::ClosedPipe&) {
    return Exit::success;
  } catch (const os::Failure& failure) {
    tell(tr("The output can't be written: {cause}.", causeOf(failure)));
    return Exit::badInput;
  }
}

}  // namespace stackyard::cli
