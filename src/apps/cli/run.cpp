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

constexpr Command kSettings{.name = "settings", .summary = "Print the table of settings.", .run = printSettings};
constexpr std::array kCommands{&kSolve, &kShow, &kCheck, &kLink, &kExport, &kSettings};

Exit runCommand(std::vector<std::string> words) {
  try {
    const auto invocation = parseArguments(kCommands, std::move(words));
    return invocation ? invocation->command->run(invocation->request) : Exit::success;
  } catch (const InputError& error) {
    tell(error.what());
    return Exit::badInput;
  } catch (const std::exception& error) {
    tell(concat("Stackyard failed, through no fault of the input: ", error.what()));
    return Exit::fault;
  }
}

}  // namespace

Exit run(std::vector<std::string> words) {
  try {
    const Exit exit = runCommand(std::move(words));
    os::flush();
    return exit;
  } catch (const os::ClosedPipe&) {
    return Exit::success;
  } catch (const os::Failure& failure) {
    tell(concat("The output can't be written: ", failure.cause, "."));
    return Exit::badInput;
  }
}

}  // namespace stackyard::cli
