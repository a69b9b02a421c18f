mistakes = declare_dependency(
  dependencies: support,
  link_with: static_library('mistakes', 'kinds.c', 'mistakes.c', 'referee.c',
    dependencies: support,
    build_by_default: false,
  ),
)

foreach name : ['board', 'diagnosis', 'kinds', 'reasons', 'slips', 'solver', 'validator']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name),
      dependencies: mistakes,
      build_by_default: false,
    ),
    suite: 'core',
    protocol: 'tap',
    timeout: 600,
  )
endforeach

foreach name : ['kinds', 'reasons', 'slips']
  benchmark(name,
    executable('bench-' + name, '../bench/bench-@0@.c'.format(name),
      dependencies: mistakes,
      build_by_default: false,
    ),
    timeout: 900,
  )
endforeach
