#pragma once

#include <stdexcept>
#include <utility>

#include "core/text.hpp"

namespace stackyard {

/// Bad input. Its text is a whole sentence, fit to show, that names the cause; `what` is that in English.
class InputError : public std::runtime_error {
 public:
  explicit InputError(Text text) : std::runtime_error(text.english()), text_(std::move(text)) {}

  [[nodiscard]] const Text& text() const { return text_; }

 private:
  Text text_;
};

[[noreturn]] void reject(const Text& sentence);

/// `reject(tr(english, arguments...))`
template <class... Arguments>
[[noreturn]] void reject(English<sizeof...(Arguments)> english, const Arguments&... arguments) {
  reject(message(english.text, {Argument(arguments)...}));
}

}  // namespace stackyard
