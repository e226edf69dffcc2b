#include "inspect/operations.hpp"

#include <cmath>
#include <map>
#include <set>

#include "base/files.hpp"
#include "inspect/sink.hpp"

namespace mazebook::inspect {
namespace {

// A few kilobytes can inflate to gigabytes. The densest real pages are well under both limits.
constexpr std::size_t kLargestContent = 32 * kMegabyte;
constexpr std::size_t kMostObjects = 2'000'000;

const std::set<std::string> kIgnored{"m", "l", "c", "v", "y", "h", "re", "n", "W", "W*", "Td", "TD", "T*", "ET"};
const std::map<std::string, std::string> kInlineKeys{
    {"/W", "/Width"},  {"/H", "/Height"}, {"/BPC", "/BitsPerComponent"}, {"/CS", "/ColorSpace"},
    {"/D", "/Decode"}, {"/F", "/Filter"}, {"/DP", "/DecodeParms"},       {"/IM", "/ImageMask"}};

const std::map<std::string, std::string> kInlineValues{
    {"/G", "/DeviceGray"},       {"/RGB", "/DeviceRGB"},      {"/CMYK", "/DeviceCMYK"}, {"/I", "/Indexed"},
    {"/AHx", "/ASCIIHexDecode"}, {"/A85", "/ASCII85Decode"},  {"/LZW", "/LZWDecode"},   {"/Fl", "/FlateDecode"},
    {"/RL", "/RunLengthDecode"}, {"/CCF", "/CCITTFaxDecode"}, {"/DCT", "/DCTDecode"}};

Object spelt_out(Object value) {
  if (const auto full = kInlineValues.find(name_of(value)); full != kInlineValues.end())
    return Object::newName(full->second);
  if (!value.isArray()) return value;
  std::vector<Object> parts = items(value);
  for (Object& part : parts) part = spelt_out(part);
  return Object::newArray(parts);
}

class Reader : public Object::ParserCallbacks {
 public:
  Reader(Document& document, int page, const std::function<void(const Operation&)>& take)
      : document_(document), page_(page), take_(take) {}

  void handleObject(Object object) override {
    document_.gather_warnings();
    if (next_.operands.size() > kMostObjects) throw too_complex(document_, page_);
    if (object.isInlineImage()) {
      next_.operands = {inline_picture(object.getInlineImageValue())};
    } else if (!object.isOperator()) {
      next_.operands.push_back(object);
    } else if (next_.name = object.getOperatorValue(); next_.name != "ID") {  // The data follows ID.
      if (next_.name != "BI") take_(next_);
      next_.operands.clear();
    }
  }
  void handleEOF() override {}

 private:
  Object inline_picture(const std::string& bytes) {
    Object picture = document_.pdf().newStream(bytes);
    picture.getDict().replaceKey("/Subtype", Object::newName("/Image"));
    for (std::size_t i = 0; i + 1 < next_.operands.size(); i += 2) {
      const std::string key = name_of(next_.operands[i]);
      if (key.empty() || key == "/Length") continue;
      picture.getDict().replaceKey(kInlineKeys.contains(key) ? kInlineKeys.at(key) : key,
                                   spelt_out(next_.operands[i + 1]));
    }
    return picture;
  }

  Document& document_;
  int page_;
  const std::function<void(const Operation&)>& take_;
  Operation next_;
};

}  // namespace

// qpdf's parser decodes all of the content into memory first, so it is measured beforehand.
void refuse_unless_readable(Document& document, Object holder, int page) {
  Object contents = holder.isStream() ? holder : entry(holder, "/Contents");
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
    if (!whole || !decoded) throw damaged(document.name(), phrase("inspect.page_not_unpacked", {{"page", page}}));
  }
}

void each_operation(Document& document, Object holder, int page, const std::function<void(const Operation&)>& take) {
  refuse_unless_readable(document, holder, page);
  Reader reader(document, page, take);
  if (holder.isStream()) {
    holder.parseAsContents(&reader);
  } else {
    holder.parsePageContents(&reader);
  }
}

std::vector<Operation> read_operations(Document& document, const Object& holder, int page) {
  std::vector<Operation> operations;
  std::size_t kept = 0;
  each_operation(document, holder, page, [&](const Operation& operation) {
    if (kIgnored.contains(operation.name)) return;
    kept += 1 + operation.operands.size();
    if (kept > kMostObjects) throw too_complex(document, page);
    operations.push_back(operation);
  });
  return operations;
}

QPDFMatrix matrix_of(const std::vector<Object>& objects) {
  const std::vector<double> m = numbers_in(objects);
  return m.size() == 6 ? QPDFMatrix(m[0], m[1], m[2], m[3], m[4], m[5]) : QPDFMatrix();
}

double least_scale(const QPDFMatrix& m) {
  return std::abs(std::hypot(m.a + m.d, m.b - m.c) - std::hypot(m.a - m.d, m.b + m.c)) / 2;
}

std::string shown_bytes(const Object& text) {
  std::vector<Object> parts = items(text);
  if (parts.empty()) parts = {text};
  std::string bytes;
  for (Object& part : parts) bytes += part.isString() ? part.getStringValue() : "";
  return bytes;
}

bool shows_text(std::string_view operation) {
  return operation == "Tj" || operation == "TJ" || operation == "'" || operation == "\"";
}

InputError draws_itself(const Document& document, int page) {
  return damaged(document.name(), phrase("inspect.form_draws_itself", {{"page", page}}));
}

InputError too_complex(const Document& document, int page) {
  return InputError(phrase("inspect.too_complex", {{"page", page}, {"file", as_file(document.name())}}),
                    phrase("inspect.simplify"));
}

}  // namespace mazebook::inspect
