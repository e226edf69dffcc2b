#include "inspect/operations.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "base/files.hpp"
#include "inspect/sink.hpp"

namespace mazebook::inspect {
namespace {

// A few kilobytes can inflate to gigabytes. The densest real pages are well under both limits.
constexpr std::size_t kLargestContent = 32 * kMegabyte;
constexpr std::size_t kMostObjects = 2'000'000;

const std::set<std::string> kIgnored{"m", "l", "c", "v", "y", "h", "re", "n", "W", "W*", "Td", "TD", "T*", "ET", "BI"};
const std::map<std::string, std::string> kInlineKeys{
    {"/W", "/Width"},  {"/H", "/Height"}, {"/BPC", "/BitsPerComponent"}, {"/CS", "/ColorSpace"},
    {"/D", "/Decode"}, {"/F", "/Filter"}, {"/DP", "/DecodeParms"},       {"/IM", "/ImageMask"}};

class Reader : public Object::ParserCallbacks {
 public:
  Reader(Document& document, int page) : document_(document), page_(page) {}

  std::vector<Operation> take() { return std::move(operations_); }

  void handleObject(Object object) override {
    document_.gather_warnings();
    if (kept_ + operands_.size() > kMostObjects) throw too_complex(document_, page_);
    if (object.isInlineImage()) {
      operands_ = {inline_picture(object.getInlineImageValue())};
    } else if (!object.isOperator()) {
      operands_.push_back(object);
    } else if (std::string name = object.getOperatorValue(); name != "ID") {  // The data follows ID.
      if (!kIgnored.contains(name)) {
        kept_ += 1 + operands_.size();
        operations_.push_back({std::move(name), operands_});
      }
      operands_.clear();
    }
  }
  void handleEOF() override {}

 private:
  Object inline_picture(const std::string& bytes) {
    Object picture = document_.pdf().newStream(bytes);
    for (std::size_t i = 0; i + 1 < operands_.size(); i += 2) {
      const std::string key = name_of(operands_[i]);
      picture.getDict().replaceKey(kInlineKeys.contains(key) ? kInlineKeys.at(key) : key, operands_[i + 1]);
    }
    return picture;
  }

  Document& document_;
  int page_;
  std::size_t kept_ = 0;
  std::vector<Object> operands_;
  std::vector<Operation> operations_;
};

/// qpdf's parser decodes all of the content into memory first, so it is measured beforehand.
void refuse_if_too_large(Document& document, Object contents, int page) {
  std::size_t size = 0;
  Sink measure([&](std::string_view block) {
    size += block.size();
    if (size > kLargestContent) throw too_complex(document, page);
  });
  for (Object stream : contents.isArray() ? items(contents) : std::vector{contents}) {
    bool decoded = true;
    const bool whole = !stream.isStream() || stream.pipeStreamData(&measure, &decoded, 0, qpdf_dl_specialized);
    // qpdf turns what a pipeline throws into a warning.
    if (size > kLargestContent) throw too_complex(document, page);
    if (!whole || !decoded) throw damaged(document.name(), fmt::format("page {} cannot be unpacked", page));
  }
}

}  // namespace

std::vector<Operation> read_operations(Document& document, Object holder, int page) {
  refuse_if_too_large(document, holder.isStream() ? holder : entry(holder, "/Contents"), page);
  Reader reader(document, page);
  if (holder.isStream()) {
    holder.parseAsContents(&reader);
  } else {
    holder.parsePageContents(&reader);
  }
  return reader.take();
}

InputError too_complex(const Document& document, int page) {
  return InputError(fmt::format("page {} of {} is too complex to check", page, document.name()),
                    "simplify or flatten its artwork, and export it again.");
}

}  // namespace mazebook::inspect
