load = declare_dependency(
  dependencies: [read, picture],
  link_with: static_library('load', 'folder.c', 'given.c', 'load.c', dependencies: [read, picture]),
)
