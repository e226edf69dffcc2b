#include "book/model.hpp"

#include "book/alterations.hpp"
#include "book/format1/model.hpp"
#include "book/format2/model.hpp"
#include "book/reuse.hpp"

namespace mazebook::book {

const Model& model_of(const FormatRules& format) {
  static const WithReuse reusing(format2::model());
  static const WithAlterations steering(reusing);
  return format.chooser == Chooser::best_candidate ? format1::model() : steering;
}

}  // namespace mazebook::book
