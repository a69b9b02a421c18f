# shellcheck shell=bash
# Bash completion for sudokode-check. With nothing to offer, Bash completes file names.

_sudokode_check() {
  local word=$2 before=$3 choices=

  # Bash splits "--reveal=where" into three words.
  if [[ $word == = ]]; then
    word=
  elif [[ $before == = ]]; then
    before=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  if [[ $before == --reveal ]]; then
    choices='count where digits'
  elif [[ $word == -* ]]; then
    choices='--explain --help --json --puzzle --reveal --summary --version'
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _sudokode_check sudokode-check
