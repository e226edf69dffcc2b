#pragma once

#include "studio/call.hpp"

namespace mazebook::studio {

// dispatch.cpp has their names, and docs/studio.md describes each.

// routes/files.cpp
Reply open_book(Call& call);
Reply load_book(Call& call);
Reply save_book(Call& call);
Reply report_version(Call& call);
Reply add_picture(Call& call);
Reply show_photo(Call& call);
Reply add_document(Call& call);

// routes/plans.cpp
Reply report_plan(Call& call);
Reply show_roster(Call& call);
Reply fit_pages(Call& call);

// routes/choices.cpp
Reply try_choices(Call& call);
Reply spell_name(Call& call);

// routes/changes.cpp
Reply change_maze(Call& call);
Reply upgrade_book(Call& call);

// routes/previews.cpp
Reply draw_page(Call& call);
Reply draw_key_page(Call& call);
Reply draw_cover(Call& call);
Reply find_spots(Call& call);
Reply list_swatches(Call& call);
Reply draw_swatch(Call& call);

// routes/mazes.cpp
Reply try_maze(Call& call);

// routes/downloads.cpp
Reply download_pdf(Call& call);
Reply download_class(Call& call);
Reply download_marking(Call& call);
Reply download_sheet(Call& call);
Reply download_pages(Call& call);
Reply download_listing(Call& call);
Reply download_project(Call& call);
Reply record_mazes(Call& call);

}  // namespace mazebook::studio
