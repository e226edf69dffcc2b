#include "layout/cover/barcode.hpp"

#include <zint.h>

#include <memory>
#include <stdexcept>

namespace mazebook::layout {
namespace {

constexpr double kBarModule = millimetres(0.33);  // The nominal width of the narrowest bar.
constexpr float kBarModulesHigh = 60;

/// The bars in modules, from the top left of the first.
Path bars_of(const std::string& digits) {
  const std::unique_ptr<zint_symbol, decltype(&ZBarcode_Delete)> symbol(ZBarcode_Create(), ZBarcode_Delete);
  if (!symbol) throw std::bad_alloc();
  symbol->symbology = BARCODE_EANX_CHK;
  symbol->height = kBarModulesHigh;
  symbol->scale = 0.5;  // Zint's vectors have two units to a module.
  symbol->output_options |= BARCODE_NO_QUIET_ZONES;
  if (ZBarcode_Encode_and_Buffer_Vector(symbol.get(), reinterpret_cast<const unsigned char*>(digits.data()),
                                        static_cast<int>(digits.size()), 0) >= ZINT_ERROR)
    throw std::runtime_error(symbol->errtxt);
  Path bars;
  for (const zint_vector_rect* bar = symbol->vector->rectangles; bar != nullptr; bar = bar->next)
    bars.append(Path::rectangle({bar->x, bar->y, bar->width, bar->height}));
  return bars.placed(bars.bounds().origin() * -1, 1);
}

}  // namespace

bool prints_barcode(const Book& book) {
  return book.format.own_barcodes && !book.rules().adds_barcode && !book.front.isbn.empty();
}

void draw_barcode(Pen& pen, const std::string& isbn, const Rect& plate) {
  std::string digits = isbn;
  std::erase_if(digits, [](char digit) { return digit < '0' || digit > '9'; });
  // The symbol is 95 modules wide, and needs 11 clear on its left and 7 on its right.
  const Point origin{plate.centre().x - 45.5 * kBarModule, plate.y + 17};
  static const FontChoices font{"lato"};
  const Lettering style{&font, 9, kBlack};
  pen.layer(kBarcodeLayer, [&] {
    pen.line("ISBN " + isbn, style.sized(8), {plate.centre().x, origin.y - 4.5}, Align::centre, plate.width - 10);
    pen.fill(bars_of(digits).placed(origin, kBarModule), kBlack);
    for (std::size_t i = 0; i < digits.size(); ++i) {
      // The first digit stands outside the bars, and each other under its own seven modules.
      const double middle = i == 0 ? -5.5 : 7.0 * static_cast<double>(i) + (i <= 6 ? -0.5 : 4.5);
      pen.line(digits.substr(i, 1), style, origin + Point{middle * kBarModule, kBarModulesHigh * kBarModule + 8},
               Align::centre, 7 * kBarModule);
    }
  });
}

}  // namespace mazebook::layout
