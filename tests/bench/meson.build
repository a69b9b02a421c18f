make_input = executable('make-input', 'make-input.c', dependencies: support, build_by_default: false)
diagnosis = executable('bench-diagnosis', 'bench-diagnosis.c',
  dependencies: support,
  build_by_default: false,
)

benchmark('terminal', python,
  args: ['json', files('terminal.py'), make_input],
  depends: checker,
  env: python_env,
  timeout: 1800,
)

benchmark('release', python,
  args: ['json', files('release.py'), make_input],
  depends: [checker, diagnosis],
  env: python_env,
  timeout: 1800,
)

benchmark('diagnosis', diagnosis, timeout: 600)

benchmark('launch', with_desktop,
  args: [python.full_path(), 'json', files('launch.py')],
  depends: window,
  env: python_env,
  timeout: 600,
)

benchmark('frames', with_desktop,
  args: [python.full_path(), 'json', files('frames.py')],
  depends: window,
  env: python_env,
  timeout: 900,
)

benchmark('list',
  executable('bench-list', 'bench-list.c', dependencies: support, build_by_default: false),
  timeout: 600,
)
