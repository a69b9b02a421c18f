# These parts of the window stand alone.
print_grids = executable('print-grids',
  'print-grids.c',
  '../../src/app/grid/rules-drawing.c',
  '../../src/app/print/mark-sheet.c',
  '../../src/app/print/paper.c',
  '../../src/app/print/print.c',
  '../../src/app/print/sheet-grid.c',
  '../../src/app/print/sheet.c',
  dependencies: [model, gtk],
  build_by_default: false,
)

test('environment',
  executable('test-environment', 'test-environment.c',
    '../../src/app/compat.c',
    '../../src/app/environment.c',
    dependencies: [model, gtk],
    build_by_default: false,
  ),
  suite: 'data',
  protocol: 'tap',
)

foreach name : ['installed', 'scripts', 'sheets', 'translations']
  test(name, with_desktop,
    args: [python.full_path(), 'pytest,pyatspi', '-m', 'pytest', files('test_@0@.py'.format(name))],
    depends: [window, checker, print_grids, catalogues],
    env: python_env,
    suite: 'data',
    timeout: 900,
  )
endforeach
