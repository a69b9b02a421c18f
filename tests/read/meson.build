foreach name : ['bulk', 'layouts']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name),
      dependencies: support,
      build_by_default: false,
    ),
    suite: 'read',
    protocol: 'tap',
    timeout: 600,
  )
endforeach

# A library in every build, so that it cannot rot.
fuzz_target = static_library('fuzz-target', 'fuzz-reader.c',
  dependencies: support,
  build_by_default: false,
)
if get_option('fuzzer')
  executable('fuzz-reader',
    link_whole: fuzz_target,
    link_args: '-fsanitize=fuzzer',
    dependencies: support,
  )
endif

benchmark('reader',
  executable('bench-reader', 'bench-reader.c', dependencies: support, build_by_default: false),
  timeout: 600,
)
benchmark('growth', python,
  args: ['subprocess', files('bench_growth.py')],
  depends: checker,
  env: python_env,
  timeout: 600,
)
benchmark('titled', python,
  args: ['subprocess', files('bench_titled.py')],
  depends: checker,
  env: python_env,
  timeout: 600,
)
