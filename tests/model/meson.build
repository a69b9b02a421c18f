user = static_library('user', 'user.c', dependencies: support, build_by_default: false)
cairo = dependency('cairo', include_type: 'system')

foreach name : ['drafts', 'files', 'help', 'list', 'picture', 'rules', 'saved-list', 'storage', 'typing']
  test('model-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name),
      c_args: '-DSAMPLE_PHOTO="@0@"'.format(meson.project_source_root() / 'data/samples/photo.jpg'),
      link_with: user,
      dependencies: [support, cairo],
      build_by_default: false,
    ),
    env: leak_env,
    suite: 'model',
    protocol: 'tap',
    timeout: 600,
  )
endforeach
