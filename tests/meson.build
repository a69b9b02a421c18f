support = declare_dependency(
  include_directories: '.',
  dependencies: model,
  link_with: static_library('support',
    'support/files.c',
    'support/grids.c',
    'support/timings.c',
    'support/transcript.c',
    dependencies: model,
  ),
)

# Only the slow unwinder sees through GLib to the function that is excused.
leak_env = {
  'LSAN_OPTIONS': 'fast_unwind_on_malloc=0:suppressions=@0@'.format(
    meson.current_source_dir() / 'support/leaks.supp'),
}

foreach suite, names : {
  'core': ['board', 'diagnosis', 'solver', 'validator'],
  'text': ['bulk', 'layouts', 'report'],
  'model': ['document', 'drafts', 'storage'],
}
  foreach name : names
    test(name,
      executable('test-' + name, suite / 'test-@0@.c'.format(name),
        dependencies: support,
        build_by_default: false,
      ),
      env: suite == 'model' ? leak_env : {},
      suite: suite,
      protocol: 'tap',
      timeout: 600,
    )
  endforeach
endforeach

# A library in every build, so that it cannot rot.
fuzz_target = static_library('fuzz-target', 'text/fuzz-reader.c',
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

python = find_program('support/python')
with_desktop = find_program('support/with-desktop')
python_env = {
  'SUDOKODE_BUILD': meson.project_build_root(),
  'PYTHONPATH': meson.current_source_dir() / 'support',
}

test('terminal', python,
  args: ['pytest', '-m', 'pytest', meson.current_source_dir() / 'cli'],
  depends: [checker, single_source],
  env: python_env,
  suite: 'cli',
  timeout: 600,
)

foreach name : ['window/test_access.py', 'window/test_desktop.py', 'window/test_files.py',
                'window/test_recovery.py', 'window/test_typing.py', 'window/test_verdicts.py',
                'data/test_installed.py']
  test(name.split('_')[1].split('.')[0], with_desktop,
    args: [python.full_path(), 'pytest,pyatspi', '-m', 'pytest', files(name)],
    depends: window,
    env: python_env,
    suite: name.split('/')[0],
    timeout: 900,
  )
endforeach

subdir('bench')
