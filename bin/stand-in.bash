# The body of every PATH stand-in: find the real program, ask the guard, then become the real program.
# Because it ends in `exec`, the arguments, descriptors, terminal, signals and exit status are the program's own.
#
# It must suit bash 3.2 and take no program from PATH, where any could be a stand-in. Every variable starts
# with se_, so that none replaces one in the program's environment. The stand-in has set:
#   se_name               the program
#   se_folder, se_builds  the folders of the stand-ins and of the leases (src/hosts/shims/lease.ts)
#   se_node, se_launcher  the guard
#   se_home               whose settings, queue and log count, whatever HOME a build has set
#   se_paths              not empty if the program only acts on the paths that it is given
#   se_only               if not empty, patterns of which one must match an argument for the guard to be asked
#   se_ps                 the path of ps, where there is no /proc
# shellcheck shell=bash disable=SC2154

# Older versions of bash have no process substitution in POSIX mode, and leaving that mode unsets the variable.
se_posix=()
[[ ${POSIXLY_CORRECT+set} ]] && se_posix=("$POSIXLY_CORRECT") && set +o posix

# Sets se_real to the next program of this name on PATH, looking first behind this folder.
se_find_real() {
  local se_rest=$PATH: se_dir se_file se_head se_again=
  local -a se_before=() se_after=()
  while [[ $se_rest ]]; do
    se_dir=${se_rest%%:*} se_rest=${se_rest#*:}
    se_file=${se_dir:-.}/$se_name
    [[ -f $se_file && -x $se_file ]] || continue
    if [[ $se_file -ef $0 && ${#se_before[@]} == 0 ]]; then
      se_before=("${se_after[@]}" "") se_after=()
    else
      se_after+=("$se_file")
    fi
  done
  # A version manager's own shim may exec the next program on PATH, which is this stand-in again.
  local se_tried=$$:
  [[ $SAFE_EXEC_SHIM_TRIED == "$se_tried"* ]] && se_tried=$SAFE_EXEC_SHIM_TRIED
  for se_real in "${se_after[@]}" "${se_before[@]}"; do
    [[ $se_real ]] || continue
    se_head=
    [[ -r $se_real ]] && IFS= read -r -d '' -n 256 se_head <"$se_real"
    [[ $se_head == '#!'* ]] || return 0
    [[ $se_head == *$'\n# safe-exec stand-in '* ]] && continue
    if [[ $se_tried == *":$se_real:"* ]]; then
      se_again=${se_again:-$se_real}
      continue
    fi
    export SAFE_EXEC_SHIM_TRIED=$se_tried$se_real:
    return 0
  done
  # A script may start itself again, as after an update, but not for ever.
  [[ $se_again && $se_tried != *::* ]] || return 1
  se_real=$se_again
  export SAFE_EXEC_SHIM_TRIED=$se_tried:
}

se_is_filtered_out() {
  local se_word se_pattern
  [[ ${#se_only[@]} == 0 ]] && return 1
  for se_word; do
    for se_pattern in "${se_only[@]}"; do
      # shellcheck disable=SC2053
      [[ $se_word == $se_pattern ]] && return 1
    done
  done
  return 0
}

# Sets se_parent, se_started and se_title for the process $1, as src/platform/processes.ts reads them.
se_read_process() {
  local se_line se_a se_b se_c se_d se_e
  if [[ $se_ps ]]; then
    se_line=$(LC_ALL=C TZ=UTC "$se_ps" -ww -o ppid= -o lstart= -o comm= -p "$1" 2>/dev/null) || return
    read -r se_parent se_a se_b se_c se_d se_e se_title <<<"$se_line"
    se_started="$se_a $se_b $se_c $se_d $se_e"
  else
    { read -r se_line <"/proc/$1/stat"; } 2>/dev/null || return
    se_title=${se_line#*\(}
    # shellcheck disable=SC2086
    set -- ${se_title##*\)}
    se_title=${se_title%\)*} se_parent=$2 se_started=${20}
  fi
}

# Whether the shell $1 runs a script or a command line. One with options alone may be a terminal's or an agent's.
se_has_operand() {
  local se_word
  if [[ $se_ps ]]; then
    [[ $("$se_ps" -ww -o command= -p "$1" 2>/dev/null) == *' '[!-]* ]]
    return
  fi
  {
    read -r -d '' se_word
    while read -r -d '' -n 64 se_word; do [[ $se_word == [!-]* ]] && return 0; done
  } 2>/dev/null <"/proc/$1/cmdline"
  return 1
}

# Sets se_roots and se_reserved from the lease of the script or build that this call comes from.
se_find_lease() {
  local se_pid=$PPID se_parent se_started se_title se_between='' se_lease se_stamp se_absent se_word
  local -a se_settings
  while ((se_pid > 1)) && se_read_process "$se_pid"; do
    se_lease=$se_builds/$se_pid
    if [[ -f $se_lease ]]; then
      {
        read -r se_stamp && IFS=$'\t' read -r -a se_settings && read -r se_absent &&
          IFS=$'\t' read -r -a se_roots && IFS=$'\t' read -r -a se_reserved
      } 2>/dev/null <"$se_lease" || return
      [[ $se_stamp == "1 $se_started $se_title" && ${se_between:-$se_title} == "$se_title" ]] || return
      for se_word in "${se_settings[@]}"; do [[ $se_word -nt $se_lease ]] && return 1; done
      for se_word in $se_absent; do [[ ${!se_word} ]] && return 1; done
      return 0
    fi
    # Only the holder's own subshells and `sh -c` may lie in between. Anything else could be an agent's host.
    case ${se_title##*/} in
      sh | bash | dash | zsh) se_has_operand "$se_pid" || return ;;
      *) [[ ${se_between:-$se_title} == "$se_title" ]] && se_between=$se_title || return ;;
    esac
    se_pid=$se_parent
  done
  return 1
}

# Whether $1 is below one of se_roots. The kernel resolves the links, by way of `..` and -ef.
se_is_inside() {
  local se_dir=$1 se_root se_pattern
  [[ $se_dir == /* ]] || se_dir=$PWD/$se_dir
  [[ -L $se_dir || ${se_roots[0]}/ == "${se_dir%/}"/* ]] && return 1
  for se_pattern in "${se_reserved[@]}"; do [[ ${se_dir#"${se_roots[0]}"}/ == */$se_pattern/* ]] && return 1; done
  if [[ -d $se_dir ]]; then
    [[ $se_dir -ef ${se_roots[0]} ]] && return 1
    se_dir=$se_dir/..
  fi
  until [[ -d $se_dir/ ]]; do
    [[ -L $se_dir || $se_dir == */.. ]] && return 1
    se_dir=${se_dir%/*}
  done
  while [[ -d $se_dir/ && ! $se_dir/ -ef / ]]; do
    for se_root in "${se_roots[@]}"; do [[ $se_dir -ef $se_root ]] && return 0; done
    se_dir=$se_dir/..
  done
  return 1
}

# A build makes such calls by the thousand, and the guard has already said that it would let them through.
se_is_leased() {
  local se_word se_options=1
  local -a se_roots se_reserved
  [[ $se_paths ]] || return
  # Only a confined command has this folder, and there the kernel keeps the same boundary.
  [[ -d ${se_folder%/*}/confined && ! -w $se_folder ]] && return 0
  se_find_lease || return
  for se_word; do
    case $se_options$se_word in
      1--) se_options=0 ;;
      # These could hold a path.
      *=* | 1-t?* | 1-[!-]*t?* | 1-*[!a-zA-Z0-9-]*) return 1 ;;
    esac
    se_is_inside "$se_word" || return
  done
}

if ! se_find_real; then
  printf '%s: command not found\n' "$se_name" >&2
  exit 127
fi

if ! se_is_filtered_out "$@" && ! se_is_leased "$@"; then
  [[ -x $se_node ]] || se_node=$(type -P node)
  if [[ ! $se_node ]]; then
    printf 'safe-exec: %s has not run, because Node is gone. Install it, then run: safe-exec setup shims\n' "$se_name" >&2
    exit 70
  fi
  # The words go by a descriptor, which keeps every byte and keeps Node from taking any for its own options.
  se_answer=$(
    exec 3< <(printf '%s\0' "$se_name" "$@")
    # Node resets a terminal as it ends, which would upset a pager further down the pipeline.
    [[ -t 0 ]] && exec </dev/null
    [[ -t 2 ]] && exec 2> >(command -p cat >&2)
    NODE_OPTIONS='' exec "$se_node" -- "$se_launcher" --stand-in "$$" "$PPID" "$se_home" "$se_ps"
  ) || exit
  se_kept=${se_answer#* }
  case $se_answer in
    run) ;;
    # The guard had to read the input, which the program now gets from where it was kept.
    'run-after '*) exec < <(command -p cat "$se_kept"; command -p rm -f "$se_kept"; command -p cat) ;;
    'run-with '*) exec < <(command -p cat "$se_kept"; command -p rm -f "$se_kept") ;;
    *)
      printf 'safe-exec: %s has not run, because the guard gave no answer. Run: safe-exec doctor\n' "$se_name" >&2
      exit 70
      ;;
  esac
fi

[[ ${#se_posix[@]} == 0 ]] || export POSIXLY_CORRECT=${se_posix[0]}
# With -p, bash has put its own options in these two. If they are exported, only /proc still has the caller's.
if [[ ! $se_ps ]] && ((BASH_VERSINFO[0] > 4)) && [[ ${SHELLOPTS@a}${BASHOPTS@a} == *x* ]]; then
  se_options=()
  while IFS= read -r -d '' se_entry; do
    [[ $se_entry == SHELLOPTS=* || $se_entry == BASHOPTS=* ]] && se_options+=("$se_entry")
  done </proc/$$/environ
  # env would take a path with an equals sign for a variable.
  [[ $se_real == *=* ]] || exec /usr/bin/env "${se_options[@]}" "$se_real" "$@"
fi
# File tools put their name in their messages. Other programs may use it to look for their own files.
[[ $se_paths || ${#se_only[@]} != 0 ]] && exec -a "$se_name" "$se_real" "$@"
exec "$se_real" "$@"
