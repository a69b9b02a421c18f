i18n.gettext('sudokode', preset: 'glib', args: ['--keyword=PLURAL:1,2'])
