# shellcheck shell=bash disable=SC2207 # commands and flags hold no spaces
# Completes from the program's own --help, so the two cannot disagree.

_pinsmith() {
  local current=${COMP_WORDS[COMP_CWORD]} command=() word offers=
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ $word =~ ^[a-z]+$ && ${#command[@]} -lt 2 ]] || break
    command+=("$word")
  done

  if [[ $current == -* ]]; then
    offers=$("$1" "${command[@]}" --help 2>/dev/null | sed -nE 's/^  (--[a-z0-9-]+).*/\1/p')
  elif ((${#command[@]} == COMP_CWORD - 1)); then
    # The next word of each command that starts with the words so far.
    offers=$("$1" --help 2>/dev/null | sed -nE 's/^  ([a-z]+( [a-z]+)?)(  .*)?$/\1/p' |
      sed -nE "s/^${command[*]}${command[*]:+ }([a-z]+).*/\1/p" | sort -u)
  fi
  COMPREPLY=($(compgen -W "$offers" -- "$current"))
}

# With nothing to offer, bash completes a file's name.
complete -o default -F _pinsmith pinsmith
