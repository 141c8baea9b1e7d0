// The native program: its entry point, and os.hpp on POSIX.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <memory>
#include <utility>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "os.hpp"
#include "run.hpp"

namespace stackyard::cli::os {
namespace {

volatile std::sig_atomic_t wasInterrupted = 0;

Failure lastFailure() {
  const int error = errno;
  for (const auto& [number, code] :
       {std::pair{ENOENT, "ENOENT"}, {EACCES, "EACCES"}, {EISDIR, "EISDIR"}, {ENOSPC, "ENOSPC"}}) {
    if (number == error) return {std::strerror(error), code};
  }
  return {std::strerror(error), ""};
}

[[noreturn]] void failOutput() {
  // Some parents connect a child by a socket, which is reset rather than broken.
  if (errno == EPIPE || errno == ECONNRESET) throw ClosedPipe{};
  throw lastFailure();
}

}  // namespace

void write(std::string_view text) {
  if (!text.empty() && std::fwrite(std::to_address(text.begin()), 1, text.size(), stdout) != text.size()) failOutput();
}

void flush() {
  if (std::fflush(stdout) != 0) failOutput();
}

void writeError(std::string_view text) { std::fputs(std::string(text).c_str(), stderr); }

bool errorIsTerminal() { return isatty(STDERR_FILENO) != 0; }

bool exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

std::string read(const std::string& path, std::size_t enough) {
  const auto close = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> opened(path == "-" ? nullptr : std::fopen(path.c_str(), "rb"));
  std::FILE* const file = path == "-" ? stdin : opened.get();
  if (file == nullptr) throw lastFailure();
  std::string bytes;
  if (struct stat status{}; fstat(fileno(file), &status) == 0) {
    bytes.reserve(std::min<std::size_t>(status.st_size, enough));
  }
  std::array<char, std::size_t{1} << 16U> piece{};
  while (std::feof(file) == 0 && bytes.size() < enough) {
    bytes.append(piece.data(), std::fread(piece.data(), 1, piece.size(), file));
    if (std::ferror(file) != 0) throw lastFailure();
  }
  return bytes;
}

void catchInterrupt(bool on) {
  static void (*usual)(int) = SIG_DFL;
  wasInterrupted = 0;
  usual = std::signal(SIGINT, on ? +[](int /*signal*/) { wasInterrupted = 1; } : usual);
}

bool interrupted() { return wasInterrupted != 0; }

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
