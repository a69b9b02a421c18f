load = declare_dependency(
  dependencies: [read, picture],
  link_with: static_library('load', 'folder.c', 'given.c', 'load.c', 'results.c', 'saved-list.c', dependencies: [read, picture]),
)
