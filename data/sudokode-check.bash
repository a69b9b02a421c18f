# shellcheck shell=bash
# Bash completion for sudokode-check. With nothing to offer, Bash completes file names.

_sudokode_check() {
  local word=$2 before=$3 choices='' listed=

  # Bash splits "--reveal=where" into three words.
  if [[ $word == = ]]; then
    word=
  elif [[ $before == = ]]; then
    before=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  if [[ $before == --reveal ]]; then
    choices='count where digits'
  elif [[ $before == --only ]]; then
    choices='ambiguous bad-clues duplicate error solved unfinished unknown unsure wrong'
    listed=${word%"${word##*,}"}
  elif [[ $before == --rules ]]; then
    choices='diagonals tall-boxes windows'
    listed=${word%"${word##*,}"}
  elif [[ $word == -* ]]; then
    choices='--answer-field --csv --explain --extract --help --hint --json --name-field --only
      --puzzle --puzzle-field --reveal --rules --summary --table --version --why'
  fi
  mapfile -t COMPREPLY < <(compgen -P "$listed" -W "$choices" -- "${word#"$listed"}")
}

complete -o default -F _sudokode_check sudokode-check
