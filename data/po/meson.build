# Without line numbers, so that a catalogue changes only when a message does.
catalogues = i18n.gettext('sudokode',
  preset: 'glib',
  args: ['--keyword=PLURAL:1,2', '--add-location=file'],
)[0]
