# Its headers only: decode.c loads the library when the first picture comes.
pixbuf = dependency('gdk-pixbuf-2.0', include_type: 'system')
picture_needs = [core, glib, dependency('dl'), cc.find_library('m')]

embedded = custom_target(
  input: [
    '../../data/network.weights',
    '../../data/sums.weights',
    '../../data/intact/intact.avif',
    '../../data/intact/intact.heic',
    '../../data/intact/intact.jxl',
    '../../data/intact/intact.png',
    '../../data/intact/intact.webp',
  ],
  output: 'embedded.c',
  command: [find_program('../../build-aux/embed-files'), '@INPUT@'],
  capture: true,
)

picture = declare_dependency(
  dependencies: picture_needs,
  link_with: static_library('picture',
    'decode.c',
    'entries.c',
    'format.c',
    'image.c',
    'mesh.c',
    'picture.c',
    'plane.c',
    'questions.c',
    'reading.c',
    'reduce.c',
    'rivals.c',
    'find/hull.c',
    'find/lines.c',
    'find/locate.c',
    'find/ridges.c',
    'find/rulings.c',
    'find/shapes.c',
    'read/cells.c',
    'read/clues.c',
    'read/digits.c',
    'read/doubt.c',
    'read/habits.c',
    'read/likeness.c',
    'read/network.c',
    'read/print.c',
    'read/style.c',
    'read/sums.c',
    'rules/areas.c',
    'rules/cages.c',
    'rules/drawn.c',
    'rules/extras.c',
    'rules/regions.c',
    'rules/survey.c',
    embedded,
    dependencies: [picture_needs, pixbuf.partial_dependency(compile_args: true, includes: true)],
  ),
)

executable('cut-cells', '../../build-aux/training/cut-cells.c',
  dependencies: picture,
  build_by_default: false,
)
