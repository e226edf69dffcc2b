#include "book/model.hpp"

#include "book/format1/model.hpp"
#include "book/format2/model.hpp"
#include "book/reuse.hpp"

namespace mazebook::book {

const Model& model_of(const FormatRules& format) {
  static const WithReuse steering(format2::model());
  return format.chooser == Chooser::best_candidate ? format1::model() : steering;
}

}  // namespace mazebook::book
