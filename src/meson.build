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

cli_sources = files('cli/checker.c', 'cli/explain.c', 'cli/json.c', 'cli/main.c', 'cli/output.c')

single_parts = files('core/grid.h', 'core/validator.h', 'core/validator.c', 'single/main.c')
