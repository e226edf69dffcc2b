#include "render/picture/svg_tree.hpp"
#include "base/text.hpp"

#include <libxml/SAX2.h>
#include <libxml/parser.h>

#include <mutex>

#include "render/handles.hpp"
#include "render/picture/stored_picture.hpp"
#include "render/platform/rsvg.hpp"

namespace mazebook::render {
namespace {

constexpr int kMostSvgElements = 1'000'000;  // librsvg's own limit.
constexpr int kDeepestSvg = 256;             // libxml2's, while its limits hold.
constexpr std::size_t kLongestEntity = 100;  // Illustrator's name namespaces.

const xmlChar* xml(const char* text) { return reinterpret_cast<const xmlChar*>(text); }
std::string_view plain(const xmlChar* text) { return text == nullptr ? "" : reinterpret_cast<const char*>(text); }

/// Stands in for the limits that are lifted for a large file.
struct ParseGuard {
  bool lifted = false;
  int elements = 0;
  int depth = 0;
  Message refusal;

  static ParseGuard& of(void* parser) {
    return *static_cast<ParseGuard*>(static_cast<xmlParserCtxt*>(parser)->_private);
  }
  static void stop(void* parser, Message reason) {
    of(parser).refusal = std::move(reason);
    xmlStopParser(static_cast<xmlParserCtxt*>(parser));
  }
};

void declare_entity(void* parser, const xmlChar* name, int type, const xmlChar* /*public_id*/,
                    const xmlChar* /*system_id*/, xmlChar* content) {
  if (type != XML_INTERNAL_GENERAL_ENTITY) return;  // Any other could read a file.
  const std::string_view value = plain(content);
  if (ParseGuard::of(parser).lifted && (value.size() > kLongestEntity || value.find('&') != std::string_view::npos))
    return ParseGuard::stop(parser, phrase("render.entities_too_long"));
  xmlSAX2EntityDecl(parser, name, type, nullptr, nullptr, content);
}

void start_element(void* parser, const xmlChar* name, const xmlChar* prefix, const xmlChar* uri, int namespace_count,
                   const xmlChar** namespaces, int attribute_count, int defaulted, const xmlChar** attributes) {
  if (++ParseGuard::of(parser).elements > kMostSvgElements || ++ParseGuard::of(parser).depth > kDeepestSvg)
    return ParseGuard::stop(
        parser, phrase("render.too_many_elements", {{"elements", kMostSvgElements}, {"depth", kDeepestSvg}}));
  xmlSAX2StartElementNs(parser, name, prefix, uri, namespace_count, namespaces, attribute_count, defaulted, attributes);
}

void end_element(void* parser, const xmlChar* name, const xmlChar* prefix, const xmlChar* uri) {
  --ParseGuard::of(parser).depth;
  xmlSAX2EndElementNs(parser, name, prefix, uri);
}

void gather_elements(const SvgElement& element, std::vector<SvgElement>& found) {
  found.push_back(element);
  for (const SvgElement& child : element.children()) gather_elements(child, found);
}

}  // namespace

std::string_view SvgElement::name() const {
  return node_->ns == nullptr || plain(node_->ns->href) == "http://www.w3.org/2000/svg" ? plain(node_->name) : "";
}

bool SvgElement::has_prefix() const { return node_->ns != nullptr && node_->ns->prefix != nullptr; }

std::string SvgElement::attribute(const char* key) const {
  const std::unique_ptr<xmlChar, xmlFreeFunc> value(xmlGetProp(node_, xml(key)), xmlFree);
  return std::string(plain(value.get()));
}

std::string SvgElement::text() const {
  std::string characters;
  if (name() == "title" || name() == "desc" || name() == "metadata") return characters;
  for (xmlNode* child = node_->children; child != nullptr; child = child->next) {
    if (child->type == XML_ELEMENT_NODE) characters += SvgElement(child).text();
    if (child->type == XML_TEXT_NODE || child->type == XML_CDATA_SECTION_NODE) characters += plain(child->content);
  }
  return characters;
}

std::vector<SvgElement> SvgElement::children() const {
  std::vector<SvgElement> found;
  for (xmlNode* child = xmlFirstElementChild(node_); child != nullptr; child = xmlNextElementSibling(child))
    found.emplace_back(child);
  return found;
}

std::vector<SvgElement> SvgElement::elements() const {
  std::vector<SvgElement> found;
  gather_elements(*this, found);
  return found;
}

void SvgElement::set(const char* key, const std::string& value) const {
  const xmlAttr* earlier = xmlHasProp(node_, xml(key));
  xmlSetNsProp(node_, earlier != nullptr && earlier->type == XML_ATTRIBUTE_NODE ? earlier->ns : nullptr, xml(key),
               xml(value.c_str()));
}

void SvgElement::become(const char* new_name) const {
  xmlNodeSetName(node_, xml(new_name));
  xmlNodeSetContent(node_, nullptr);
}

SvgElement SvgElement::add_child(const char* child_name) const {
  return SvgElement(xmlNewChild(node_, nullptr, xml(child_name), nullptr));
}

SvgTree::SvgTree(std::string_view text, const std::string& name) {
  static std::once_flag started;
  std::call_once(started, xmlInitParser);
  const Handle<xmlParserCtxt, xmlFreeParserCtxt> parser(xmlNewParserCtxt());
  ParseGuard guard{.lifted = text.size() >= kUnguardedSvg};
  parser->_private = &guard;
  parser->sax->entityDecl = declare_entity;
  parser->sax->startElementNs = start_element;
  parser->sax->endElementNs = end_element;
  const int options = XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_NOERROR | XML_PARSE_NOWARNING | XML_PARSE_NODICT |
                      (guard.lifted ? XML_PARSE_HUGE : 0);
  document_.reset(
      xmlCtxtReadMemory(parser.get(), text.data(), static_cast<int>(text.size()), nullptr, nullptr, options),
      xmlFreeDoc);
  if (!guard.refusal.empty()) throw unreadable_picture(name, guard.refusal);
  if (document_ && xmlDocGetRootElement(document_.get()) != nullptr) return;
  const xmlError* error = xmlCtxtGetLastError(parser.get());
  throw unreadable_picture(
      name, error == nullptr || error->message == nullptr
                ? phrase("render.not_svg")
                : phrase("render.at_line", {{"line", error->line}, {"reason", trimmed(error->message)}}));
}

SvgElement SvgTree::root() const { return SvgElement(xmlDocGetRootElement(document_.get())); }

bool SvgTree::links_style_sheet() const {
  for (const xmlNode* node = document_->children; node != nullptr; node = node->next) {
    if (node->type != XML_PI_NODE || plain(node->name) != "xml-stylesheet") continue;
    const std::string_view fields = plain(node->content);
    // A fragment or a data address lies in the picture itself.
    if (fields.find('#') == std::string_view::npos && fields.find("data:") == std::string_view::npos) return true;
  }
  return false;
}

std::string SvgTree::text() const {
  xmlChar* bytes = nullptr;
  int size = 0;
  xmlDocDumpMemoryEnc(document_.get(), &bytes, &size, "UTF-8");
  const std::unique_ptr<xmlChar, xmlFreeFunc> owner(bytes, xmlFree);
  return std::string(bytes_at(bytes, size));
}

}  // namespace mazebook::render
