foreach name : ['report', 'steps', 'table']
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name),
      dependencies: mistakes,
      build_by_default: false,
    ),
    suite: 'words',
    protocol: 'tap',
    timeout: 600,
  )
endforeach
