support = declare_dependency(
  include_directories: '.',
  dependencies: model,
  link_with: static_library('support',
    'support/files.c',
    'support/grids.c',
    'support/timings.c',
    'support/transcript.c',
    dependencies: model,
  ),
)

# Only the slow unwinder sees through GLib to the function that is excused.
leak_env = {
  'LSAN_OPTIONS': 'fast_unwind_on_malloc=0:suppressions=@0@'.format(
    meson.current_source_dir() / 'support/leaks.supp'),
}

python = find_program('support/python')
with_desktop = find_program('support/with-desktop')
python_env = {
  'SUDOKODE_BUILD': meson.project_build_root(),
  'PYTHONPATH': meson.current_source_dir() / 'support',
}

subdir('core')
subdir('words')
subdir('read')
subdir('picture')
subdir('model')
subdir('cli')
subdir('window')
subdir('data')
subdir('bench')
