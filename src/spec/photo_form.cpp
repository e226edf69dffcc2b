#include "spec/photo_form.hpp"

namespace mazebook::spec {
namespace {

Form crop_form() {
  Form form = list_form(number_form(0, 1), std::tuple_size_v<Crop>);
  form.schema.set("minItems", static_cast<int>(std::tuple_size_v<Crop>));
  form.clean = [numbers = form.clean](const Json& typed, const Reading& reading) {
    constexpr double kRounding = 0.0011;
    Json clean = numbers(typed, reading);
    if (std::ranges::any_of(clean.items, &Json::is_null)) return clean;  // It has been reported.
    const auto fits = [&](int start) {
      const double length = clean.items[start + 2].number;
      return length > 0 && clean.items[start].number + length <= 1 + kRounding;
    };
    if (clean.items.size() != std::tuple_size_v<Crop> || !fits(0) || !fits(1))
      throw InputError(phrase("spec.crop_outside_photo"), phrase("spec.crop_example"));
    return clean;
  };
  return form;
}

}  // namespace

Form photo_form() {
  const Key crop{"crop", crop_form(), "The part to use: x, y, width and height, in shares of the upright picture"};
  return either_form({path_form(), object_form({{"file", path_form(), "A JPEG, PNG or WebP file"}, crop}, {"file"})});
}

Json photo_object(const Json& clean) {
  if (clean.is(Json::Kind::object)) return clean;
  Json object = Json::object({{"file", clean}});
  object.place = clean.place;
  return object;
}

Json crop_to_json(const Crop& crop) { return Json::list({crop[0], crop[1], crop[2], crop[3]}); }

Crop crop_in(const Json& object) {
  Crop crop = kWholePhoto;
  const std::vector<Json>& numbers = object["crop"].items;
  for (std::size_t i = 0; i < crop.size() && numbers.size() == crop.size(); ++i) crop[i] = numbers[i].number;
  return crop;
}

}  // namespace mazebook::spec
