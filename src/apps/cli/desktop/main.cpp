// The native program: its entry point, and os.hpp on POSIX.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <utility>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "os.hpp"
#include "run.hpp"

namespace stackyard::cli::os {
namespace {

std::atomic<bool> wasInterrupted = false;

Failure failureFor(int error) {
  for (const auto& [number, code] :
       {std::pair{ENOENT, "ENOENT"}, {EACCES, "EACCES"}, {EISDIR, "EISDIR"}, {ENOSPC, "ENOSPC"}}) {
    if (number == error) return {std::strerror(error), code};
  }
  return {std::strerror(error), ""};
}

[[noreturn]] void failOutput() {
  // Some parents connect a child by a socket, which is reset rather than broken.
  if (errno == EPIPE || errno == ECONNRESET) throw ClosedPipe{};
  throw failureFor(errno);
}

}  // namespace

void write(std::string_view text) {
  if (!text.empty() && std::fwrite(std::to_address(text.begin()), 1, text.size(), stdout) != text.size()) failOutput();
}

void flush() {
  if (std::fflush(stdout) != 0) failOutput();
}

void writeError(std::string_view text) { std::fputs(std::string(text).c_str(), stderr); }

bool outputIsTerminal() {
  static const bool isTerminal = isatty(STDOUT_FILENO) != 0;
  return isTerminal;
}

bool errorIsTerminal() { return isatty(STDERR_FILENO) != 0; }

FileStatus statusOf(const std::string& path) {
  struct stat status{};
  if ((path == "-" ? fstat(STDIN_FILENO, &status) : stat(path.c_str(), &status)) != 0) return {};
  if (S_ISDIR(status.st_mode) && path != "-") return {.kind = FileKind::folder};
  return {S_ISREG(status.st_mode) && path != "-" ? FileKind::file : FileKind::stream,
          static_cast<std::uint64_t>(status.st_size)};
}

std::vector<std::string> list(const std::string& folder) {
  try {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      names.push_back(entry.path().filename().string() + (!entry.is_symlink() && entry.is_directory() ? "/" : ""));
    }
    return names;
  } catch (const std::filesystem::filesystem_error& error) {
    throw failureFor(error.code().value());
  }
}

File::File(const std::string& path) : descriptor_(path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY)) {
  if (descriptor_ < 0) throw failureFor(errno);
}

File::~File() {
  if (descriptor_ != STDIN_FILENO) close(descriptor_);
}

bool File::appendTo(std::string& bytes) const {
  static std::array<char, std::size_t{1} << 20U> piece;
  const ssize_t size = ::read(descriptor_, piece.data(), piece.size());
  if (size < 0) throw failureFor(errno);
  bytes.append(piece.data(), size);
  return size > 0;
}

void catchInterrupt(bool on) {
  static void (*usual)(int) = SIG_DFL;
  wasInterrupted = false;
  usual = std::signal(SIGINT, on ? +[](int /*signal*/) { wasInterrupted = true; } : usual);
}

bool interrupted() { return wasInterrupted; }

void reportProgress(std::string_view /*json*/) {}

void recycleMemory() {
#ifdef __GLIBC__
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, -1);
#endif
}

}  // namespace stackyard::cli::os

int main(int argc, char** argv) {
  std::signal(SIGPIPE, SIG_IGN);
#ifdef F_SETPIPE_SZ
  // A long listing and its reader wake each other less often through a larger pipe. Other outputs ignore this.
  fcntl(STDOUT_FILENO, F_SETPIPE_SZ, 1 << 20);
#endif
  return std::to_underlying(stackyard::cli::run({argv + 1, argv + argc}));
}
