// The shells' halves of completion. They know no subcommand: at each Tab they ask `safe-exec completion SHELL --
// WORDS...`, whose first line says what to offer and whose other lines are a word, a tab and its description.

const BASH = `# safe-exec completion for bash. In ~/.bashrc: eval "$(safe-exec completion bash)"
_safe_exec() {
  local words=() starts=() rest=\${COMP_LINE:0:COMP_POINT} index word blank
  # bash also breaks words at = and :, so put those pieces together again.
  for ((index = 0; index <= COMP_CWORD; index++)); do
    word=\${COMP_WORDS[index]} blank=\${rest%%[![:space:]]*}
    rest=\${rest#"$blank"}
    ((index == COMP_CWORD)) && word=$rest
    if ((index == 0)) || [[ $blank ]]; then
      words+=("$word") starts+=("$index")
    else
      words[\${#words[@]} - 1]+=$word
    fi
    rest=\${rest#"$word"}
  done

  local typed=\${words[\${#words[@]} - 1]} kind from
  local before=\${typed%"$2"}
  COMPREPLY=()
  {
    IFS=' ' read -r kind from
    while IFS=$'\\t' read -r word _; do COMPREPLY+=("\${word#"$before"}"); done
  } < <(command safe-exec completion bash -- "\${words[@]}" 2>/dev/null)

  if [[ $kind == command ]] && declare -F _command_offset >/dev/null; then
    _command_offset "\${starts[from]}"
  elif [[ $kind == command ]] && ((from == \${#words[@]} - 1)); then
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -c -- "$2")
  elif [[ $kind != words ]]; then
    # The bash of macOS, 3.2, has no compopt.
    compopt -o default 2>/dev/null && return
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$2")
  fi
}
complete -F _safe_exec safe-exec safe-exec-approve safe-exec-reject safe-exec-list`;

const ZSH = `#compdef safe-exec safe-exec-approve safe-exec-reject safe-exec-list
# safe-exec completion for zsh. In ~/.zshrc, after compinit: eval "$(safe-exec completion zsh)"
_safe-exec() {
  local -a lines candidates
  local line
  lines=("\${(@f)$(command safe-exec completion zsh -- "\${(@Q)words[1,CURRENT-1]}" "$PREFIX" 2>/dev/null)}")
  case $lines[1] in
    files) _files ;;
    command\\ *)
      local -i from=\${lines[1]#command }
      shift $from words
      ((CURRENT -= from))
      _normal
      ;;
    words)
      for line in "\${(@)lines[2,-1]}"; do
        candidates+=("\${\${\${line//:/\\\\:}/$'\\t'/:}%:}")
      done
      _describe safe-exec candidates
      ;;
    *) return 1 ;;
  esac
}
# As a file in $fpath, this is the body of the function; anywhere else, it registers it.
if [[ $funcstack[1] == _safe-exec ]]; then
  _safe-exec "$@"
else
  compdef _safe-exec safe-exec safe-exec-approve safe-exec-reject safe-exec-list
fi`;

export const SCRIPTS = { bash: BASH, zsh: ZSH };
