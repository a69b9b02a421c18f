foreach name : ['access', 'desktop', 'files', 'help', 'list', 'pictures', 'recovery', 'rules', 'typing', 'verdicts']
  test(name, with_desktop,
    args: [python.full_path(), 'pytest,pyatspi', '-m', 'pytest', files('test_@0@.py'.format(name))],
    depends: [window, checker],
    env: python_env,
    suite: 'window',
    timeout: 900,
  )
endforeach

test('scene',
  executable('test-scene', 'test-scene.c', '../../src/app/grid/scene.c',
    dependencies: support,
    build_by_default: false,
  ),
  suite: 'window',
  protocol: 'tap',
)
