#pragma once

#include "studio/drafts.hpp"
#include "studio/exchange.hpp"
#include "studio/jobs.hpp"
#include "studio/painter_pool.hpp"
#include "studio/spec_file.hpp"

namespace mazebook::studio {

/// What the routes share. Each part is safe to use from any thread.
struct ServerState {
  SpecFile file;
  Workload workload;
  Drafts drafts;
  PainterPool painters;
};

// docs/studio.md describes each route.

// routes/files.cpp
Reply open_spec(ServerState& state, const Request& request);
Reply save_spec(ServerState& state, const Request& request);
Reply report_version(ServerState& state, const Request& request);
Reply add_picture(ServerState& state, const Request& request);
Reply add_document(ServerState& state, const Request& request);

// routes/plans.cpp
Reply report_plan(ServerState& state, const Request& request);
Reply fit_pages(ServerState& state, const Request& request);

// routes/previews.cpp
Reply draw_page(ServerState& state, const Request& request);
Reply draw_key_page(ServerState& state, const Request& request);
Reply draw_cover(ServerState& state, const Request& request);
Reply list_swatches(ServerState& state, const Request& request);
Reply draw_swatch(ServerState& state, const Request& request);

// routes/mazes.cpp
Reply try_maze(ServerState& state, const Request& request);

// routes/downloads.cpp
Reply download_pdf(ServerState& state, const Request& request);
Reply download_listing(ServerState& state, const Request& request);
Reply record_mazes(ServerState& state, const Request& request);

}  // namespace mazebook::studio
