project('sudokode', 'c',
  version: '1.2.0',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'buildtype=release', 'warning_level=2'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments(
    '-Wconversion', '-Wformat=2', '-Wmissing-prototypes', '-Wshadow', '-Wstrict-prototypes',
    '-Wundef', '-Wvla', '-Wwrite-strings',
    '-Wno-unused-parameter', # signal handlers cannot choose theirs
  ),
  '-DGETTEXT_PACKAGE="sudokode"',
  '-DSK_VERSION="@0@"'.format(meson.project_version()),
  '-DSK_LOCALE_DIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  language: 'c',
)

if get_option('fuzzer')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

# As system headers, so that the strict warnings apply to this project alone.
glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
gtk = dependency('gtk4', version: '>= 4.8', include_type: 'system')

gnome = import('gnome')

subdir('data')
subdir('ui')
subdir('src')

window = executable('sudokode', 'src/app/main.c', dependencies: app, install: true)

checker = executable('sudokode-check', cli_sources, dependencies: load, install: true)

single_source = custom_target(
  input: 'src/single/sudokode.c',
  output: 'sudokode.c',
  command: ['cat', '@INPUT@'],
  capture: true,
  build_by_default: true,
)
single = executable('sudokode-single', single_source, build_by_default: false)

subdir('tests')
