#include "platform/web/values.hpp"

#include "search/web/script_crew.hpp"

namespace stackyard {

using emscripten::val;

val toJavaScript(const Message& message) {
  if (message.kind() == Message::Kind::text) return val(message.text());
  const bool list = message.kind() == Message::Kind::list;
  val value = list ? val::array() : val::object();
  for (std::size_t index = 0; index < message.items().size(); ++index) {
    const Message& item = message.items()[index];
    if (list) {
      value.set(index, toJavaScript(item));
    } else {
      value.set(message.names()[index],
                message.names()[index] == "bytes" ? toByteArray(item.text()) : toJavaScript(item));
    }
  }
  return value;
}

Message fromJavaScript(const val& value) {
  if (value.isString() || value.instanceof(val::global("Uint8Array"))) return Message(value.as<std::string>());
  const bool list = value.isArray();
  Message message(list ? Message::Kind::list : Message::Kind::record);
  const val keys = val::global("Object").call<val>("keys", value);
  for (unsigned index = 0, count = keys["length"].as<unsigned>(); index < count; ++index) {
    Message item = fromJavaScript(value[keys[index]]);
    if (list) {
      message.push(std::move(item));
    } else {
      message.set(keys[index].as<std::string>(), std::move(item));
    }
  }
  return message;
}

}  // namespace stackyard
