#include "studio/dispatch.hpp"

#include <algorithm>
#include <array>

#include "studio/folder.hpp"
#include "studio/routes.hpp"

namespace mazebook::studio {
namespace {

constexpr std::size_t kLargestUpload = 32 * kMegabyte;

struct Route {
  std::string_view name;
  Reply (*answer)(Call&);
  Job::Kind kind;
  std::size_t largest_body = kLargestSpec;
};

constexpr std::array kRoutes{
    Route{"open", open_book, Job::Kind::errand},
    Route{"load", load_book, Job::Kind::errand, kLargestProject},
    Route{"save", save_book, Job::Kind::errand},
    Route{"version", report_version, Job::Kind::errand},
    Route{"picture", add_picture, Job::Kind::picture, kLargestUpload},
    Route{"photo", show_photo, Job::Kind::picture},
    Route{"document", add_document, Job::Kind::errand, kLargestUpload},
    Route{"plan", report_plan, Job::Kind::edit},
    Route{"fit", fit_pages, Job::Kind::picture},
    Route{"roster", show_roster, Job::Kind::errand},
    Route{"choices", try_choices, Job::Kind::picture},
    Route{"name", spell_name, Job::Kind::errand},
    Route{"change", change_maze, Job::Kind::download},
    Route{"upgrade", upgrade_book, Job::Kind::download},
    Route{"spots", find_spots, Job::Kind::picture},
    Route{"page", draw_page, Job::Kind::picture},
    Route{"key", draw_key_page, Job::Kind::picture},
    Route{"cover", draw_cover, Job::Kind::picture},
    Route{"maze", try_maze, Job::Kind::picture},
    Route{"list", list_swatches, Job::Kind::errand},
    Route{"swatch", draw_swatch, Job::Kind::download},
    Route{"pdf", download_pdf, Job::Kind::download},
    Route{"class", download_class, Job::Kind::download},
    Route{"marking", download_marking, Job::Kind::download},
    Route{"sheet", download_sheet, Job::Kind::download},
    Route{"pages", download_pages, Job::Kind::download},
    Route{"listing", download_listing, Job::Kind::download},
    Route{"project", download_project, Job::Kind::download},
    Route{"record", record_mazes, Job::Kind::download},
};

const Route* route_named(std::string_view name) {
  const auto found = std::ranges::find(kRoutes, name, &Route::name);
  return found == kRoutes.end() ? nullptr : &*found;
}

}  // namespace

Studio::Studio() : state_(std::make_unique<State>(std::make_shared<MemoryWorkspace>(""), std::string(kProjectSpec))) {}

Studio::Studio(const std::filesystem::path& file)
    : state_(std::make_unique<State>(std::make_shared<Folder>(file), file.filename())) {}

Studio::~Studio() = default;

Reply Studio::dispatch(const Request& request) try {
  const Route* route = route_named(request.route);
  if (route == nullptr) throw Refusal(kNotFound, phrase("studio.no_such_route"));
  if (request.body.size() > route->largest_body) throw too_large(route->largest_body);
  // Asking again is no new edit, or two windows would end each other's plans for ever.
  const bool repeats = route->kind == Job::Kind::edit && request.flag("again");
  Call call(*state_, request, repeats ? Job::Kind::picture : route->kind);
  return route->answer(call);
} catch (const InputError&) {
  Json spec;
  if (request.body.size() <= kLargestSpec) Diagnostics().attempt({}, [&] { spec = request.order().spec; });
  return failure_reply(std::current_exception(), spec);
} catch (const std::exception&) {
  return failure_reply(std::current_exception());
}

std::size_t largest_body(std::string_view route) {
  const Route* found = route_named(route);
  return found == nullptr ? kLargestSpec : found->largest_body;
}

}  // namespace mazebook::studio
