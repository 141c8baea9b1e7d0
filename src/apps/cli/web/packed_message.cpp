#include "web/packed_message.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

namespace stackyard::cli {
namespace {

using Word = std::array<char, sizeof(std::size_t)>;

void putNumber(std::string& bytes, std::size_t number) {
  bytes.append(std::bit_cast<Word>(number).data(), sizeof(Word));
}

void putText(std::string& bytes, std::string_view text) {
  putNumber(bytes, text.size());
  bytes += text;
}

void putMessage(std::string& bytes, const Message& message) {
  putNumber(bytes, std::to_underlying(message.kind()));
  if (message.kind() == Message::Kind::text) return putText(bytes, message.text());
  putNumber(bytes, message.items().size());
  for (std::size_t index = 0; index < message.items().size(); ++index) {
    if (message.kind() == Message::Kind::record) putText(bytes, message.names()[index]);
    putMessage(bytes, message.items()[index]);
  }
}

std::size_t takeNumber(std::string_view& bytes) {
  Word word{};
  bytes.remove_prefix(bytes.copy(word.data(), word.size()));
  return std::bit_cast<std::size_t>(word);
}

std::string_view takeText(std::string_view& bytes) {
  const std::size_t size = takeNumber(bytes);
  return std::exchange(bytes, bytes.substr(size)).substr(0, size);
}

Message takeMessage(std::string_view& bytes) {
  const auto kind = static_cast<Message::Kind>(takeNumber(bytes));
  if (kind == Message::Kind::text) return Message(std::string(takeText(bytes)));
  Message message(kind);
  for (std::size_t left = takeNumber(bytes); left > 0; --left) {
    if (kind == Message::Kind::list) {
      message.push(takeMessage(bytes));
    } else {
      const std::string_view name = takeText(bytes);
      message.set(name, takeMessage(bytes));
    }
  }
  return message;
}

}  // namespace

std::string pack(const Message& message) {
  std::string bytes;
  putMessage(bytes, message);
  return bytes;
}

Message unpack(std::string_view bytes) { return takeMessage(bytes); }

}  // namespace stackyard::cli
