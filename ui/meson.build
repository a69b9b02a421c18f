resources = gnome.compile_resources('resources', 'resources.xml',
  source_dir: ['.', '../data'],
)
