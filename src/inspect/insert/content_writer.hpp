#pragma once

#include <map>

#include "inspect/operations.hpp"

namespace mazebook::inspect {

/// A new content stream, with just the resources that it uses.
class ContentWriter {
 public:
  /// The name by which the content knows `object`, of a kind such as "/Font".
  std::string name_for(const std::string& kind, Object object) {
    const auto [known, is_new] = names_.try_emplace(kind + object.unparse(), "/R" + std::to_string(names_.size()));
    if (!resources_.hasKey(kind)) resources_.replaceKey(kind, Object::newDictionary());
    if (is_new) resources_.getKey(kind).replaceKey(known->second, object);
    return known->second;
  }

  void write(std::string_view line) { content_.append(line) += '\n'; }

  /// With those entries of `original` that place it or repeat it, if it is a form or a pattern.
  Object finish(Document& document, const Object& original) {
    Object stream = document.pdf().newStream(content_);
    for (const char* key :
         {"/BBox", "/Matrix", "/Group", "/PatternType", "/PaintType", "/TilingType", "/XStep", "/YStep"}) {
      if (Object value = entry(original, key); !value.isNull()) stream.getDict().replaceKey(key, value);
    }
    const bool is_pattern = stream.getDict().hasKey("/PatternType");
    if (!is_pattern) stream.getDict().replaceKey("/Subtype", Object::newName("/Form"));
    stream.getDict().replaceKey("/Type", Object::newName(is_pattern ? "/Pattern" : "/XObject"));
    stream.getDict().replaceKey("/Resources", resources_);
    return stream;
  }

 private:
  std::string content_;
  Object resources_ = Object::newDictionary();
  std::map<std::string, std::string> names_;
};

/// Its first `count` operands, each with a space after it.
inline std::string operands_of(const Operation& operation, std::size_t count) {
  std::string text;
  for (std::size_t i = 0; i < count; ++i) text += Object(operation.operands[i]).unparse() + ' ';
  return text;
}

inline std::string spelt(const Operation& operation) {
  return operands_of(operation, operation.operands.size()) + operation.name;
}

}  // namespace mazebook::inspect
