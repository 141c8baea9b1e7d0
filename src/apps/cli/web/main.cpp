// The WebAssembly module: its entry point, and os.hpp through the `CommandHost` of web/src/wasm.d.ts.
#include <emscripten/bind.h>

#include <deque>
#include <stdexcept>
#include <utility>

#include "batch/work.hpp"
#include "core/catalogue.hpp"
#include "jobs/searching.hpp"
#include "os.hpp"
#include "run.hpp"
#include "search/web/script_crew.hpp"
#include "web/packed_message.hpp"

namespace stackyard::cli::os {
namespace {

using emscripten::val;

constexpr std::size_t kBufferSize = std::size_t{1} << 16U;

val host;
std::string unwritten;
std::unique_ptr<Following> following;

/// Valid until the memory grows.
val viewOf(std::string_view bytes) {
  return val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

void append(std::string& bytes, const val& array) {
  const std::size_t before = bytes.size();
  bytes.resize(before + array["length"].as<std::size_t>());
  viewOf(std::string_view(bytes).substr(before)).call<void>("set", array);
}

val packed(const Message& message) { return toByteArray(pack(message)); }

Message unpacked(const val& array) {
  std::string bytes;
  append(bytes, array);
  return unpack(bytes);
}

val valueOf(const val& outcome) {
  if (outcome["closed"].isTrue()) throw ClosedPipe{};
  if (!outcome["failure"].isString()) return outcome["value"];
  throw Failure{outcome["failure"].as<std::string>(),
                outcome["code"].isString() ? outcome["code"].as<std::string>() : ""};
}

int runWithHost(const val& words, val givenHost) {
  host = std::move(givenHost);
  return std::to_underlying(run(emscripten::vecFromJSArray<std::string>(words)));
}

val performWithHost(const val& job, val givenHost) {
  host = std::move(givenHost);
  addBuiltInCatalogues();
  return packed(performJob(unpacked(job), interrupted));
}

void followLeader(const val& array) {
  const Message request = unpacked(array);
  following = follow(request, {.memory = kSearchMemory, .cores = request["cores"].integer()});
}

val answerLeader(const std::string& message) { return toByteArray(following->answer(message)); }

}  // namespace

void write(std::string_view text) {
  unwritten += text;
  if (unwritten.size() >= kBufferSize) flush();
}

void flush() {
  if (unwritten.empty()) return;
  const val outcome = host.call<val>("write", viewOf(unwritten));
  unwritten.clear();
  valueOf(outcome);
}

void writeError(std::string_view text) { host.call<void>("writeError", std::string(text)); }

bool outputIsTerminal() { return host["outputIsTerminal"].isTrue(); }

bool errorIsTerminal() { return host["errorIsTerminal"].isTrue(); }

FileStatus statusOf(const std::string& path) {
  const val status = host.call<val>("statusOf", path);
  const std::string kind = status["kind"].as<std::string>();
  if (kind == "missing") return {};
  if (kind == "folder") return {.kind = FileKind::folder};
  return {kind == "file" ? FileKind::file : FileKind::stream, static_cast<std::uint64_t>(status["size"].as<double>())};
}

std::vector<std::string> list(const std::string& folder) {
  return emscripten::vecFromJSArray<std::string>(valueOf(host.call<val>("list", folder)));
}

File::File(const std::string& path) : descriptor_(valueOf(host.call<val>("open", path)).as<int>()) {}

File::~File() { host.call<void>("close", descriptor_); }

bool File::appendTo(std::string& bytes) const {
  const std::size_t before = bytes.size();
  append(bytes, valueOf(host.call<val>("read", descriptor_)));
  return bytes.size() > before;
}

int cores() { return host["cores"].as<int>(); }

std::unique_ptr<Crew> crewFor(const Message& request) {
  if (host["crewFor"].isUndefined()) return nullptr;
  return std::make_unique<ScriptCrew>(host.call<val>("crewFor", packed(request)));
}

struct Workers::State {
  /// Undefined where the host has no other threads; each job is then done as it is given.
  val threads;
  std::deque<Message> results;
};

Workers::Workers(int count) : state_(std::make_unique<State>()) {
  if (!host["startThreads"].isUndefined()) state_->threads = host.call<val>("startThreads", count);
}

Workers::~Workers() {
  if (!state_->threads.isUndefined()) state_->threads.call<void>("end");
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the native one keeps the job.
void Workers::give(Message job) {
  if (state_->threads.isUndefined()) return state_->results.push_back(performJob(job, interrupted));
  state_->threads.call<void>("give", packed(job));
}

std::optional<Message> Workers::take(double seconds) {
  if (!state_->threads.isUndefined()) {
    const val bytes = state_->threads.call<val>("take", seconds);
    if (bytes.isString()) throw std::runtime_error(bytes.as<std::string>());
    return bytes.isUndefined() ? std::nullopt : std::optional(unpacked(bytes));
  }
  if (state_->results.empty()) return std::nullopt;
  Message result = std::move(state_->results.front());
  state_->results.pop_front();
  return result;
}

void catchInterrupt(bool on) { host.call<void>("catchInterrupt", on); }

bool interrupted() { return host.call<bool>("interrupted"); }

void reportProgress(std::string_view json) { host.call<void>("reportProgress", std::string(json)); }

void recycleMemory() {}

EMSCRIPTEN_BINDINGS(cli) {
  emscripten::function("run", runWithHost);
  emscripten::function("perform", performWithHost);
  emscripten::function("follow", followLeader);
  emscripten::function("answer", answerLeader);
}

}  // namespace stackyard::cli::os
