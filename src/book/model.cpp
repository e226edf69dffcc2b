#include "book/model.hpp"

#include "book/format1/model.hpp"
#include "book/format2/model.hpp"
#include "book/reuse.hpp"

namespace mazebook::book {

const Model& model_of(int format) {
  static const WithReuse latest(format2::model());
  return format == 1 ? format1::model() : latest;
}

}  // namespace mazebook::book
