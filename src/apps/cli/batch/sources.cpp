#include "batch/sources.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "core/error.hpp"
#include "formats/decode.hpp"
#include "os.hpp"
#include "terminal.hpp"

namespace stackyard::cli {
namespace {

/// Thrown through the walk when its visitor has had enough.
struct EndOfWalk {};

/// A file, line by line or whole.
class SourceFile {
 public:
  SourceFile(const std::string& path, const SourceVisitor& visitor)
      : visitor_(visitor), isStream_(os::statusOf(path).kind == os::FileKind::stream) {
    run([&] { file_ = std::make_unique<os::File>(path); });
    fillLine();
    if (unread().starts_with("\xEF\xBB\xBF")) used_ = 3;
    // UTF-16, which PowerShell writes, is decoded as a whole.
    if (unread().starts_with("\xFF\xFE") || unread().starts_with("\xFE\xFF"))
      buffer_ = decodeText(rest(), tr("a puzzle file"));
  }

  /// Whether it begins with a whole JSON object on one line, and goes on after that.
  bool looksLikeJsonLines() {
    const std::string_view text = trim(unread());
    const std::string_view first = trim(text.substr(0, text.find('\n')));
    if (!first.starts_with('{') || !first.ends_with('}')) return false;
    return first.size() < text.size() || isStream_ || fill();
  }

  /// Valid until the next call. A line past the limit is cut off just after it.
  std::optional<std::string_view> nextLine() {
    for (fillLine(); cutOff_; fillLine()) takeLine();
    if (unread().empty()) return std::nullopt;
    return takeLine();
  }

  /// Cut off just past the limit.
  std::string_view rest() {
    while (unread().size() <= kLargestFile && fill()) {
    }
    return unread();
  }

 private:
  [[nodiscard]] std::string_view unread() const { return std::string_view(buffer_).substr(used_); }

  void run(const std::function<void()>& action) const {
    if (!isStream_) return action();
    bool done = false;
    visitor_.await([&] {
      action();
      done = true;
    });
    if (!done) throw EndOfWalk();
  }

  /// Returns false at the end of the file.
  bool fill() {
    buffer_.erase(0, std::exchange(used_, 0));
    if (!ended_) run([this] { ended_ = !file_->appendTo(buffer_); });
    return !ended_;
  }

  void fillLine() {
    for (std::size_t searched = 0; !unread().substr(searched).contains('\n') && unread().size() <= kLargestFile;) {
      searched = unread().size();
      if (!fill()) return;
    }
  }

  std::string_view takeLine() {
    const std::size_t end = unread().find('\n');
    const std::string_view line = unread().substr(0, end);
    cutOff_ = end == std::string_view::npos && !ended_;
    used_ += std::min(line.size() + 1, unread().size());
    return line;
  }

  const SourceVisitor& visitor_;
  bool isStream_;
  std::unique_ptr<os::File> file_;
  std::string buffer_;
  std::size_t used_ = 0;
  bool ended_ = false;
  /// The rest of the last line is still to come.
  bool cutOff_ = false;
};

class Walk {
 public:
  explicit Walk(const SourceVisitor& visitor) : visitor_(visitor) {}

  void visit(const std::string& path, const std::string& relativePath, bool isFolder) const {
    try {
      isFolder ? visitFolder(asPrefix(path), relativePath) : visitFile(path, relativePath);
    } catch (const InputError& error) {
      take({.name = path, .error = error.text()});
    } catch (const os::Failure& failure) {
      take({.name = path, .error = whyUnreadable(path, failure)});
    }
  }

 private:
  void take(TaskSource source) const {
    if (!visitor_.take(std::move(source))) throw EndOfWalk();
  }

  void visitFolder(const std::string& prefix, const std::string& relativePrefix) const {
    for (const std::string& name : entriesOf(prefix)) visit(prefix + name, relativePrefix + name, name.ends_with('/'));
  }

  void visitFile(const std::string& path, const std::string& relativePath) const {
    SourceFile file(path, visitor_);
    const std::string name = lowercase(path);
    if (path != "-" && !name.ends_with(".jsonl") && !name.ends_with(".ndjson") && !file.looksLikeJsonLines()) {
      return take({.name = path, .relativePath = relativePath, .text = std::string(file.rest())});
    }
    for (std::uint64_t number = 1; const auto line = file.nextLine(); ++number) {
      TaskSource source{.name = concat(path, ":", number), .isLine = true};
      if (line->size() > kLargestFile) {
        source.error = tr("The line is longer than the limit of 64 MiB.");
      } else if (source.text = trim(*line); source.text.empty()) {
        continue;
      }
      take(std::move(source));
    }
  }

  const SourceVisitor& visitor_;
};

}  // namespace

void forEachSource(std::span<const std::string> paths, const SourceVisitor& visitor) {
  try {
    for (const std::string& path : paths) {
      const bool isFolder = os::statusOf(path).kind == os::FileKind::folder;
      Walk(visitor).visit(path, isFolder ? "" : path.substr(path.find_last_of("/\\") + 1), isFolder);
    }
  } catch (const EndOfWalk&) {
    return;
  }
}

std::optional<std::uint64_t> countSources(std::span<const std::string> paths) {
  std::optional<std::uint64_t> count = 0;
  forEachSource(paths, {.take = [&count](const TaskSource& /*source*/) { return ++*count > 0; },
                        .await = [&count](const std::function<void()>& /*action*/) { count.reset(); }});
  return count;
}

std::vector<std::string> entriesOf(const std::string& folder) {
  try {
    std::vector<std::string> names = os::list(folder);
    std::erase_if(names, [](const std::string& name) { return name.starts_with('.'); });
    std::ranges::sort(names);
    return names;
  } catch (const os::Failure& failure) {
    reject("The folder {name} can't be read: {cause}.", inQuotes(folder), causeOf(failure));
  }
}

std::string asPrefix(const std::string& folder) {
  return folder.ends_with('/') || folder.ends_with('\\') ? folder : folder + "/";
}

}  // namespace stackyard::cli
