test('terminal', python,
  args: ['pytest', '-m', 'pytest', meson.current_source_dir()],
  depends: [checker, single_source],
  env: python_env,
  suite: 'cli',
  timeout: 600,
)
