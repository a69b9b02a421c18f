# Each layer is a library with only its own dependencies; build-aux/lint checks the includes.
here = include_directories('.')

subdir('core')
subdir('words')
subdir('read')
subdir('picture')
subdir('load')
subdir('cli')
subdir('model')
subdir('app')
