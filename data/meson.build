i18n = import('i18n')
datadir = get_option('datadir')

subdir('po')

desktop_file = i18n.merge_file(
  input: '../sudokode.desktop',
  output: 'sudokode.desktop',
  type: 'desktop',
  po_dir: 'po',
  install: true,
  install_dir: datadir / 'applications',
)

i18n.merge_file(
  input: 'local.sudokode.Sudokode.metainfo.xml',
  output: 'local.sudokode.Sudokode.metainfo.xml',
  po_dir: 'po',
  install: true,
  install_dir: datadir / 'metainfo',
)

i18n.merge_file(
  input: 'sudokode-mime.xml',
  output: 'sudokode.xml',
  po_dir: 'po',
  install: true,
  install_dir: datadir / 'mime/packages',
)

install_data('icons/sudokode.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons/sudokode-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')
install_data('sudokode-check.bash',
  rename: 'sudokode-check',
  install_dir: datadir / 'bash-completion/completions',
)
install_man('man/sudokode.1', 'man/sudokode-check.1')
install_subdir('samples', install_dir: datadir / 'sudokode')

gnome.post_install(
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
