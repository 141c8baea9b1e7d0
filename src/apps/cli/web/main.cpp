// The WebAssembly module: its entry point, and os.hpp through the `CommandHost` of web/src/wasm.d.ts.
#include <emscripten/bind.h>

#include <utility>

#include "os.hpp"
#include "run.hpp"

namespace stackyard::cli::os {
namespace {

using emscripten::val;

constexpr std::size_t kBufferSize = std::size_t{1} << 16U;

val host;
std::string unwritten;

/// Valid until the memory grows.
val viewOf(std::string_view bytes) {
  return val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

void throwIfFailed(const val& outcome) {
  if (outcome["closed"].isTrue()) throw ClosedPipe{};
  if (!outcome["failure"].isString()) return;
  throw Failure{outcome["failure"].as<std::string>(),
                outcome["code"].isString() ? outcome["code"].as<std::string>() : ""};
}

int runWithHost(const val& words, val givenHost) {
  host = std::move(givenHost);
  return std::to_underlying(run(emscripten::vecFromJSArray<std::string>(words)));
}

}  // namespace

void write(std::string_view text) {
  unwritten += text;
  if (unwritten.size() >= kBufferSize) flush();
}

void flush() {
  if (unwritten.empty()) return;
  const val outcome = host.call<val>("write", viewOf(unwritten));
  unwritten.clear();
  throwIfFailed(outcome);
}

void writeError(std::string_view text) { host.call<void>("writeError", std::string(text)); }

bool errorIsTerminal() { return host["errorIsTerminal"].isTrue(); }

bool exists(const std::string& path) { return host.call<bool>("exists", path); }

std::string read(const std::string& path, std::size_t enough) {
  const val outcome = host.call<val>("read", path, enough);
  throwIfFailed(outcome);
  std::string bytes(outcome["bytes"]["length"].as<std::size_t>(), '\0');
  viewOf(bytes).call<void>("set", outcome["bytes"]);
  return bytes;
}

void catchInterrupt(bool on) { host.call<void>("catchInterrupt", on); }

bool interrupted() { return host.call<bool>("interrupted"); }

void reportProgress(std::string_view json) { host.call<void>("reportProgress", std::string(json)); }

void recycleMemory() {}

EMSCRIPTEN_BINDINGS(cli) { emscripten::function("run", runWithHost); }

}  // namespace stackyard::cli::os
