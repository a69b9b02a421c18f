# Each layer is a library with only its own dependencies, so a stray include does not compile.
here = include_directories('.')

core = declare_dependency(
  include_directories: here,
  link_with: static_library('core',
    'core/board.c',
    'core/candidates.c',
    'core/diagnosis.c',
    'core/kernel.c',
    'core/repair.c',
    'core/solver.c',
    'core/validator.c',
  ),
)

text = declare_dependency(
  dependencies: [core, glib],
  link_with: static_library('text',
    'text/printable.c',
    'text/reader.c',
    'text/reading/bulk.c',
    'text/reading/cells.c',
    'text/reading/entry.c',
    'text/reading/lines.c',
    'text/reading/lists.c',
    'text/reading/one-line.c',
    'text/reading/records.c',
    'text/reading/row.c',
    'text/reading/runs.c',
    'text/reading/sections.c',
    'text/reading/table.c',
    'text/reading/titles.c',
    'text/report.c',
    'text/units.c',
    'text/words.c',
    'text/writer.c',
    dependencies: [core, glib],
  ),
)

cli_sources = files(
  'cli/checker.c',
  'cli/explain.c',
  'cli/input.c',
  'cli/json.c',
  'cli/main.c',
  'cli/output.c',
)

single_parts = files('core/grid.h', 'core/validator.h', 'core/validator.c', 'single/main.c')

model = declare_dependency(
  dependencies: [text, gio],
  link_with: static_library('model',
    'model/check.c',
    'model/collection.c',
    'model/document.c',
    'model/drafts.c',
    'model/storage.c',
    dependencies: [text, gio],
  ),
)

app = declare_dependency(
  dependencies: [model, gtk],
  link_whole: static_library('app',
    'app/appearance.c',
    'app/application.c',
    'app/cell.c',
    'app/compat.c',
    'app/environment.c',
    'app/grid-view.c',
    'app/keys.c',
    'app/panes.c',
    'app/places.c',
    'app/result-view.c',
    'app/shortcuts.c',
    'app/symbol.c',
    'app/widgets.c',
    'app/window-clipboard.c',
    'app/window-editing.c',
    'app/window-opening.c',
    'app/window-paging.c',
    'app/window-saving.c',
    'app/window-size.c',
    'app/window.c',
    resources,
    dependencies: [model, gtk],
  ),
)
