drawing_needs = [support, pixbuf, dependency('cairo', include_type: 'system')]
drawing = declare_dependency(
  dependencies: drawing_needs,
  link_with: static_library('drawing', 'drawing.c', 'publisher.c', 'puzzles.c',
    dependencies: drawing_needs,
    build_by_default: false,
  ),
)

broken_loader = shared_module('broken-loader', 'broken-loader.c',
  dependencies: pixbuf,
  build_by_default: false,
)

foreach name : ['clues', 'decode', 'doubt', 'habits', 'kinds', 'network', 'page', 'print', 'questions', 'reading']
  test('picture-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name),
      c_args: [
        '-DBROKEN_LOADER="@0@"'.format(broken_loader.full_path()),
        '-DSAMPLE_PHOTO="@0@"'.format(meson.project_source_root() / 'data/samples/photo.jpg'),
        '-DHERE="@0@"'.format(meson.current_source_dir()),
      ],
      dependencies: drawing,
      build_by_default: false,
    ),
    depends: broken_loader,
    env: leak_env,
    suite: 'picture',
    protocol: 'tap',
    timeout: 600,
  )
endforeach

foreach name : ['draw-kinds', 'make-sample', 'measure-kinds']
  executable(name, name + '.c', dependencies: drawing, build_by_default: false)
endforeach

benchmark('picture',
  executable('bench-picture', 'bench-picture.c', dependencies: drawing, build_by_default: false),
  args: checker,
  timeout: 600,
)
