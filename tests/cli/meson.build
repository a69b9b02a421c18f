test('terminal', python,
  args: ['pytest', '-m', 'pytest', meson.current_source_dir()],
  depends: [checker, single],
  env: python_env,
  suite: 'cli',
  timeout: 600,
)
