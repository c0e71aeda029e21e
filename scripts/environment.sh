# What the project's scripts need of the machine. Each sources this file.
# shellcheck shell=bash

# shellcheck disable=SC2034
JAVA=${JAVA_HOME:+$JAVA_HOME/bin/}java

# shellcheck source=scripts/jvm-environment.sh
source "${BASH_SOURCE[0]%/*}/jvm-environment.sh"

fail() {
  echo "batchscope: $1" >&2
  exit 2
}

# require COMMAND WHAT
require() {
  command -v "$1" >/dev/null || fail "$1 was not found. Install $2."
}

# Put before a command, this runs it under Xvfb where there is no display.
# shellcheck disable=SC2034
if [[ $OSTYPE == linux* && -z ${DISPLAY-} ]]; then
  WITH_DISPLAY=(xvfb-run -a -s "-screen 0 1920x1200x24")
else
  WITH_DISPLAY=(env)
fi

# rerun_with_display SCRIPT ARGUMENT...: starts the script again under Xvfb, where there is no display.
rerun_with_display() {
  [[ ${WITH_DISPLAY[0]} == env ]] && return
  require xvfb-run Xvfb
  exec "${WITH_DISPLAY[@]}" "$@"
}

java_home() {
  "$JAVA" -XshowSettings:properties -version 2>&1 | tr -d '\r' | sed -n 's/^ *java.home = //p'
}

any_exists() {
  local path
  for path in "$@"; do [[ -e $path ]] && return; done
  return 1
}

# Looks for files, because a package's name may differ by release (libgtk-3-0t64).
missing_packages() {
  any_exists /usr/lib/*/libEGL.so.1 || echo libegl1
  any_exists /usr/lib/*/libEGL_*.so.0 || echo libegl-mesa0
  any_exists /usr/lib/*/libGL.so.1 || echo libgl1
  any_exists /usr/lib/*/dri/swrast_dri.so /usr/lib/*/libgallium*.so || echo libgl1-mesa-dri
  any_exists /usr/lib/*/libgtk-3.so.0 || echo libgtk-3-0
  any_exists /usr/lib/*/libXtst.so.6 || echo libxtst6
  any_exists /usr/share/fonts/{truetype,opentype}/*/*.[ot]t[fc] || echo fonts-dejavu-core
  if [[ $1 != run && -z ${DISPLAY-} ]]; then
    any_exists /usr/bin/xvfb-run || echo xvfb
    any_exists /usr/bin/xauth || echo xauth
  fi
  if [[ $1 == check || $1 == package ]]; then
    any_exists /usr/bin/g++ || echo g++
    any_exists /usr/bin/clang-format || echo clang-format
    any_exists /usr/bin/clang-tidy || echo clang-tidy
    any_exists /usr/include/EGL/egl.h || echo libegl-dev
    any_exists /usr/include/GL/gl.h || echo libgl-dev
    any_exists /usr/include/GLES2/gl2.h || echo libgles-dev
  fi
  if [[ $1 == package ]]; then
    any_exists /usr/bin/objcopy || echo binutils
    any_exists /usr/bin/dpkg-shlibdeps || echo dpkg-dev
  fi
  if [[ $1 == windows ]]; then
    command -v wine >/dev/null || echo wine wine64
  fi
}

# install_system_packages run|check|package|windows. On Debian and Ubuntu, root installs; other users are asked.
install_system_packages() {
  [[ -f /etc/debian_version ]] || return 0
  local packages sudo=() answer
  packages=$(missing_packages "$1" | xargs)
  [[ -n $packages ]] || return 0
  if ((EUID != 0)); then
    echo "Batchscope needs some system packages. To install them:"
    echo "  sudo apt-get update && sudo apt-get install --no-install-recommends $packages"
    [[ -t 0 && -t 2 ]] && read -r -p "Run that now? [y/N] " answer && [[ $answer == [yY]* ]] || return 0
    sudo=(sudo)
  fi
  echo "Installing $packages..."
  "${sudo[@]}" apt-get -qq update </dev/null >/dev/null || true
  # shellcheck disable=SC2086 # One word a package.
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -y -o DPkg::Lock::Timeout=300 \
    install --no-install-recommends $packages </dev/null >/dev/null ||
    echo "They could not be installed. 'batchscope inspect' works without them."
}
