# The environment that Batchscope's JVM needs, whether it runs from a checkout or is installed.
# shellcheck shell=bash

# Under an ASCII locale the JVM can neither open nor print a path with other letters in it.
if [[ $OSTYPE == linux* && $(locale charmap 2>/dev/null) == ANSI_X3.4-1968 ]]; then
  export LC_ALL=C.UTF-8
fi

# Mesa warns of each GPU that it tries before it finds one that works.
export EGL_LOG_LEVEL=${EGL_LOG_LEVEL:-fatal}

# is_command LAUNCH_FOLDER FIRST_ARGUMENT: whether Batchscope will do one job and end, with no window.
is_command() {
  local name
  while read -r name; do [[ $name == "$2" ]] && return; done <"$1/commands.txt"
  return 1
}
